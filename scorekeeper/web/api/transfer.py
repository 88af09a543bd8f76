"""Archives and imports."""
