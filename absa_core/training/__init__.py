"""One training loop that yields events, and what is built on it."""
