"""Spreadsheets and pasted scores."""
