"""Models, queries and migrations. The only code that knows SQL."""
