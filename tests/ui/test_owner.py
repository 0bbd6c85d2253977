from types import SimpleNamespace

import pytest
import streamlit as st

from absa_core.ui.owner import is_owner

LOCAL = {"Host": "localhost:8501", "Origin": "http://localhost:8501"}


@pytest.mark.parametrize(
    ("bind", "headers", "expected"),
    [
        ("127.0.0.1", LOCAL, True),
        ("::1", {"Host": "[::1]:8501"}, True),
        ("0.0.0.0", LOCAL, False),
        (None, LOCAL, False),
        ("127.0.0.1", LOCAL | {"Host": "localhost.example.org"}, False),
        ("127.0.0.1", LOCAL | {"Host": "[broken"}, False),
        ("127.0.0.1", LOCAL | {"Origin": "https://example.org"}, False),
        ("127.0.0.1", LOCAL | {"X-Forwarded-For": "127.0.0.1"}, False),
        ("127.0.0.1", LOCAL | {"Forwarded": "for=127.0.0.1"}, False),
    ],
)
def test_the_owner_is_a_direct_local_visitor_or_everyone(monkeypatch, bind, headers, expected):
    monkeypatch.setattr(st, "context", SimpleNamespace(headers=headers))
    monkeypatch.setattr(st, "get_option", {"server.address": bind}.get)
    assert is_owner() is expected
    monkeypatch.setenv("ABSA_OWNER", "everyone")
    assert is_owner()
