"""Where things live on disk."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent


def home() -> Path:
    """The user's models, runs and corrections. The folder may not exist yet."""
    return Path(os.environ.get("ABSA_HOME") or platformdirs.user_data_dir("absa")).expanduser()


def public_data() -> Path:
    """Public data sets. The folder may not exist yet."""
    return Path(os.environ.get("ABSA_DATA") or platformdirs.user_cache_dir("absa")).expanduser()


def app() -> Path:
    """Where `app.py` and `checkpoints/` are: inside the package in a wheel, else the clone."""
    bundled = _PACKAGE / "bundled"
    return bundled if bundled.is_dir() else _PACKAGE.parent


def checkpoints() -> Path:
    """The shipped models."""
    return app() / "checkpoints"
