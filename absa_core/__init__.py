"""Aspect-based sentiment with small attention LSTMs."""
