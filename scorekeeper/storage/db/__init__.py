"""The database itself: connecting, transactions, migrations and backups."""
