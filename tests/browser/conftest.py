from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks.served import CHROMIUM, chromium, served, settle

expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def browser(missing):
    if not CHROMIUM:
        missing("needs Chromium on PATH")
    with chromium() as running:
        yield running


@pytest.fixture(scope="package")
def server_home(tmp_path_factory):
    return tmp_path_factory.mktemp("server") / "home"


@pytest.fixture(scope="package")
def server(browser, server_home):
    """One app for all browser tests. Its output is in `server.log`, beside its home."""
    with served(server_home, server_home.with_name("server.log")) as running:
        yield running.url


@pytest.fixture
def visit(browser, server):
    """Opens a path or an address in a new tab. Outside requests and console errors fail."""
    contexts, faults = [], []

    def check(route):
        if urlsplit(route.request.url).hostname in ("127.0.0.1", "localhost"):
            route.continue_()
        else:
            faults.append(f"request to {route.request.url}")
            route.abort()

    def open_tab(path="/", **options):
        options.setdefault("viewport", {"width": 1280, "height": 720})
        contexts.append(browser.new_context(**options))
        contexts[-1].route("http*://**", check)
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)
        page.on("console", lambda m: m.type == "error" and faults.append(f"{m.text} {m.location}"))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.goto(path if "://" in path else server + path)
        settle(page)
        return page

    yield open_tab
    for context in contexts:
        context.close()
    assert not faults
