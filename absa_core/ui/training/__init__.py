"""The views of retraining: in the sidebar, and on the Train page."""
