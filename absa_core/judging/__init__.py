"""From documents to verdicts: what the analyzer asks each model, and how it reads the answers."""
