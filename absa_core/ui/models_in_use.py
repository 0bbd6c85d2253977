"""The models that this visitor has chosen. Each is loaded once for the whole process."""

from pathlib import Path

import streamlit as st

from absa_core import Analyzer
from absa_core.errors import ModelError
from absa_core.models import catalogue
from absa_core.models.catalogue import DEFAULTS, SHIPPED, Description
from absa_core.models.checkpoint import load_model
from absa_core.models.config import Role
from absa_core.models.cores import divide_cores
from absa_core.models.model import Model
from absa_core.ui.messages import plain
from absa_core.ui.owner import is_owner


def visible_names() -> list[str]:
    """Saved models are the owner's."""
    return catalogue.model_names() if is_owner() else list(SHIPPED)


def describe(name: str) -> Description:
    if name not in visible_names():  # which also keeps a visitor from naming a path
        raise ModelError(f"There is no model “{name}” here. It may have been renamed or deleted.")
    return catalogue.read_description(catalogue.model_folder(name))


def names_for(role: Role) -> list[str]:
    """The models that can fill a role. The Models page says what is wrong with damaged ones."""
    names = []
    for name in visible_names():
        try:
            if describe(name).config.role == role:
                names.append(name)
        except ModelError:
            if name == DEFAULTS[role]:
                raise
    return names


def model(name: str) -> Model:
    """Shared by all visitors: never change it."""
    folder = describe(name).folder
    return _load(folder, catalogue.read_file(folder / catalogue.CONFIG))


def name_in_use(role: Role) -> str:
    chosen: dict[Role, str] = st.session_state.setdefault("models_in_use", dict(DEFAULTS))
    if chosen[role] not in visible_names():
        gone, chosen[role] = chosen[role], DEFAULTS[role]
        st.warning(plain(f"The model “{gone}” is no longer here, so “{chosen[role]}” is in use."))
    return chosen[role]


def use_model(name: str) -> None:
    """From now on this model fills its role, on every page."""
    role = model(name).config.role
    st.session_state.setdefault("models_in_use", dict(DEFAULTS))[role] = name


def analyzer(name: str | None = None) -> Analyzer:
    """The models in use; or the default ones, with the named model in its role."""
    if name is None:
        return Analyzer(**{role: model(name_in_use(role)) for role in DEFAULTS})
    defaults = Analyzer(**{role: model(default) for role, default in DEFAULTS.items()})
    return defaults.with_model(model(name))


def model_choice(role: Role, label: str) -> None:
    key = f"model_for_{role}"
    names = names_for(role)
    name = name_in_use(role)
    st.session_state[key] = name if name in names else DEFAULTS[role]

    def choose() -> None:
        st.session_state.models_in_use[role] = st.session_state[key]

    st.selectbox(label, names, key=key, on_change=choose)


@st.cache_resource(max_entries=12, show_spinner="Loading the model…")
def _load(folder: Path, config: bytes) -> Model:
    """The config holds the weights' checksum, so a model trained again is loaded again."""
    divide_cores()  # among the visitors
    return load_model(folder)
