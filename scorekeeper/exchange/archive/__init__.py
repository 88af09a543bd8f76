"""The file that holds a whole club."""
