"""Navigation and the sidebar. Run it with `absa app` or `streamlit run app.py`."""

import streamlit as st

from absa_core.ui.messages import user_errors
from absa_core.ui.navigation import ICON, PAGES
from absa_core.ui.sidebar import sidebar
from absa_core.ui.take_away import follow_link


def main() -> None:
    st.set_page_config(page_title="Aspect sentiment", page_icon=ICON, layout="wide")
    page = st.navigation(
        [st.Page(file, title=title, icon=icon) for title, (file, icon) in PAGES.items()]
    )
    with user_errors():
        follow_link()
    with st.sidebar, user_errors():
        sidebar()
    with user_errors():
        page.run()


app = st.App(main)
