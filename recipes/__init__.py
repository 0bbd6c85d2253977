"""How the shipped models are made. Nothing in `absa_core` imports this."""
