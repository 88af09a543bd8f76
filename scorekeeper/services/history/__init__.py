"""Looking back: nights, standings and careers."""
