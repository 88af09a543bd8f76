"""What a phone played by itself, arriving by the API or in a file."""
