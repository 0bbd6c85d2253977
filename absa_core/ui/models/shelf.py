"""All models at a glance, and choosing, using, renaming and deleting one."""

import streamlit as st

from absa_core.errors import ModelError
from absa_core.models import saved
from absa_core.models.catalogue import DEFAULTS, SHIPPED
from absa_core.models.facts import JOBS
from absa_core.ui.messages import plain, user_errors
from absa_core.ui.models_in_use import describe, name_in_use, use_model, visible_names
from absa_core.ui.owner import OWNER_ONLY, is_owner


def choose_model() -> str:
    in_use = [name_in_use(role) for role in DEFAULTS]
    names = visible_names()
    jobs = [f"“{name}” {JOBS[role]}" for role, name in zip(DEFAULTS, in_use, strict=True)]
    st.markdown(plain(f"In use: {jobs[0]}, {jobs[1]} and {jobs[2]}."))
    wanted = st.session_state.pop("model_to_show", None) or st.session_state.get("model_on_show")
    st.session_state.model_on_show = wanted if wanted in names else in_use[0]
    titles = {name: _title(name) for name in names}
    name: str = st.selectbox(
        f"Model (one of {len(names)})",
        names,
        format_func=titles.__getitem__,
        key="model_on_show",
        persist_state="session",
    )
    return name


def model_actions(name: str) -> None:
    """A damaged model can still be renamed or deleted."""
    in_use = name in map(name_in_use, DEFAULTS)
    with st.container(horizontal=True):
        label = "In use" if in_use else "Use this model"
        use = st.button(label, type="primary", disabled=in_use or not _job(name), key="use")
        if name not in SHIPPED:  # only the owner is shown any other
            if st.button("Rename", icon=":material/edit:"):
                _rename(name, in_use=in_use)
            if st.button("Delete", icon=":material/delete:"):
                _delete(name)
    if use:
        with user_errors():
            use_model(name)
            st.rerun()
    if not is_owner():
        st.caption(f"Saved models are not listed. {OWNER_ONLY}")


def _title(name: str) -> str:
    whose = "shipped" if name in SHIPPED else "yours"
    return f"{name}: {_job(name) or 'cannot be opened'} ({whose})"


def _job(name: str) -> str | None:
    try:
        return JOBS[describe(name).config.role]
    except ModelError:
        return None


@st.dialog("Rename the model")
def _rename(name: str, *, in_use: bool) -> None:
    with st.form("rename", border=False):
        new_name = st.text_input("New name", name).strip()
        if st.form_submit_button("Save the name", type="primary"):
            with user_errors():
                saved.rename_model(name, new_name)
                st.session_state.model_to_show = new_name
                if in_use:
                    use_model(new_name)
                st.rerun()


@st.dialog("Delete the model?")
def _delete(name: str) -> None:
    st.markdown(plain(f"“{name}” will be deleted from this machine. This cannot be undone."))
    with st.container(horizontal=True):
        if st.button("Keep it"):
            st.rerun()
        confirmed = st.button("Delete it", type="primary")
    if confirmed:
        with user_errors():
            saved.delete_model(name)
            st.rerun()
