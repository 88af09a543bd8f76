"""Devices, and the links that let them in."""
