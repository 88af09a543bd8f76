"""One layout: its cards, how it is typed, and what it scores."""
