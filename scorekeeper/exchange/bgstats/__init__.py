"""Files of the BG Stats app."""
