"""Nights, and what many games add up to."""
