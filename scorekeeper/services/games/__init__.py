"""Starting, scoring and correcting a game."""
