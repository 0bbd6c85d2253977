import pytest
from websockets.exceptions import InvalidStatus

from benchmarks.served import served
from benchmarks.visitor import visiting


def can_train(url, host):
    with visiting(url, host) as visitor:
        return not next(e.button for e in visitor.open() if e.button.label == "Train").disabled


@pytest.mark.parametrize(
    "settings",
    [
        {"flags": ["--tunnel", "demo.test"]},
        {"STREAMLIT_SERVER_ALLOWED_HOSTS": "localhost demo.test"},
    ],
    ids=["flag", "environment"],
)
def test_a_named_host_is_let_in_as_a_visitor_and_no_other_at_all(home, settings):
    with served(home, **settings) as server:
        assert can_train(server.url, "localhost")
        assert not can_train(server.url, "demo.test")
        with pytest.raises(InvalidStatus):
            can_train(server.url, "other.test")
