"""A visitor without a browser, who speaks Streamlit's protocol to the app on loopback."""

from collections.abc import Iterator
from contextlib import contextmanager
from socket import create_connection
from urllib.parse import urlencode, urlsplit

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.Element_pb2 import Element
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import ClientConnection, connect

PATIENCE = 120  # seconds


class Visitor:
    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket

    def open(self, **query: str) -> list[Element]:
        """Explore with this query: all that the page and the sidebar then show."""
        message = BackMsg()
        message.rerun_script.query_string = urlencode(query)
        self._socket.send(message.SerializeToString())
        elements: list[Element] = []
        while True:
            reply = ForwardMsg.FromString(self._socket.recv(PATIENCE, decode=False))
            if reply.WhichOneof("type") == "script_finished":
                return elements
            if reply.delta.HasField("new_element"):
                elements.append(reply.delta.new_element)

    def press(self, label: str) -> None:
        """Does not wait for what follows."""
        button = next(e.button for e in self.open() if e.button.label == label)
        message = BackMsg()
        message.rerun_script.widget_states.widgets.add(id=button.id, trigger_value=True)
        self._socket.send(message.SerializeToString())


@contextmanager
def visiting(url: str, host: str = "localhost") -> Iterator[Visitor]:
    """`host` is only the name in the request: the connection goes to the port on loopback."""
    port = urlsplit(url).port or 80
    line = create_connection(("127.0.0.1", port))
    address = f"ws://{host}:{port}/_stcore/stream"
    with connect(address, sock=line, max_size=None, open_timeout=PATIENCE) as socket:
        yield Visitor(socket)
