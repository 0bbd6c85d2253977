"""Who may train, delete, and see the saved models, runs and corrections."""

import os
import re

import streamlit as st

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_LOCAL_ADDRESS = re.compile(r"(https?://)?(localhost|127\.0\.0\.1|\[::1\])(:\d+)?", re.IGNORECASE)
_FORWARDING = ("forwarded", "via", "x-forwarded-", "x-real-ip", "x-original-", "cf-", "tailscale-")
OWNER_ONLY = (
    "This is for the app's owner, on the machine where it runs. "
    "To allow every visitor, the owner sets `ABSA_OWNER=everyone`."
)


def is_owner() -> bool:
    """True on a loopback bind for a direct local request, or when the owner has said so."""
    if os.environ.get("ABSA_OWNER") == "everyone":
        return True
    headers = st.context.headers
    # A proxy may rewrite Host and add nothing, but it passes on the page's Origin.
    named = [headers.get(name, "localhost") for name in ("Host", "Origin")]
    return (
        st.get_option("server.address") in _LOOPBACK
        and all(map(_LOCAL_ADDRESS.fullmatch, named))
        and not any(name.lower().startswith(_FORWARDING) for name in headers)
    )
