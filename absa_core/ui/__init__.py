"""Streamlit views. A page is a short list of calls to them."""
