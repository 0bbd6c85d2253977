import streamlit as st

st.title("Reviews")
