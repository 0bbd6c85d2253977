"""The views of the Reviews page."""
