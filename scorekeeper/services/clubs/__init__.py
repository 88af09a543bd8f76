"""A club, its players and its house rules."""
