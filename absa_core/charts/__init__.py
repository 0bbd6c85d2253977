"""Results to Plotly figures and HTML. No Streamlit here, and all text is escaped."""
