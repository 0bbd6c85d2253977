"""The networks, one a file, with what they read and how they are stored."""
