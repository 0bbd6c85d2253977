"""Words and sentences with offsets, and finding a typed aspect among them."""
