import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect


@pytest.fixture
def proxy(server):
    """A reverse proxy on the loopback interface, which says so in a header as proxies do."""

    def pump(source, target, edit=bytes):
        with suppress(OSError):
            while chunk := source.recv(1 << 16):
                target.sendall(edit(chunk))
            target.shutdown(socket.SHUT_WR)

    def marked(chunk):
        return chunk.replace(b"\r\nHost:", b"\r\nX-Forwarded-For: 127.0.0.1\r\nHost:", 1)

    class Forward(BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", urlsplit(server).port)) as app:
                threading.Thread(target=pump, args=(app, self.request), daemon=True).start()
                pump(self.request, app, marked)

    with ThreadingTCPServer(("127.0.0.1", 0), Forward) as forwarder:
        forwarder.daemon_threads = True
        threading.Thread(target=forwarder.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{forwarder.server_address[1]}"
        forwarder.shutdown()


def test_a_run_is_followed_from_two_tabs_stopped_used_and_hidden_from_visitors(visit, proxy):
    second = visit()
    page = visit()
    sidebar = page.get_by_test_id("stSidebar")
    sidebar.get_by_role("button", name="Train", exact=True).click()
    stop = sidebar.get_by_role("button", name="Stop")
    expect(stop).to_be_in_viewport(ratio=1)
    typing = page.get_by_test_id("stMain").get_by_role("textbox").first
    typing.fill("Half a sente")
    expect(sidebar.locator(".scatterlayer .trace").first).to_be_attached()
    expect(sidebar.get_by_test_id("stPlotlyChart")).to_be_in_viewport(ratio=1)
    expect(typing).to_have_value("Half a sente")
    expect(typing).to_be_focused()

    second.reload()
    second.get_by_role("link", name="Train").click()
    main = second.get_by_test_id("stMain")
    expect(main.locator(".scatterlayer .point").nth(2)).to_be_attached()  # an epoch has ended
    main.get_by_role("button", name="Stop").click()
    expect(main.get_by_text("Kept epoch")).to_be_visible()
    sidebar.get_by_role("button", name="Use this model").click()
    sidebar.get_by_role("button", name="Try an example").first.click()
    expect(page.get_by_test_id("stMain").get_by_text("punctuality").first).to_be_visible()

    visitor = visit(proxy)
    visitor.get_by_role("link", name="Train").click()
    expect(visitor.get_by_text("This is for the app's owner")).to_have_count(2)
    for button in visitor.get_by_role("button", name="Train", exact=True).all():
        expect(button).to_be_disabled()
    expect(visitor.get_by_text("starter-1")).to_have_count(0)
