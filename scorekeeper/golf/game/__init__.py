"""One game: what happened in it, and the scorecard that follows."""
