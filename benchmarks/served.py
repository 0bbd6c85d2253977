"""The real app on a free loopback port, and a browser to visit it. The browser tests use it too."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from urllib.error import URLError
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import Browser, Page, sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


class Server(NamedTuple):
    url: str
    process: subprocess.Popen[bytes]


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def served(
    home: Path,
    log: Path | None = None,
    command: Sequence[str] = (sys.executable, "-m", "absa_core"),
    flags: Sequence[str] = (),
    **environment: str,
) -> Iterator[Server]:
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    environment |= {"ABSA_HOME": str(home), "STREAMLIT_SERVER_HEADLESS": "true"}
    with (log or Path(os.devnull)).open("wb") as output:
        process = subprocess.Popen(
            [*command, "app", "--port", str(port), *flags],
            env=os.environ | environment,
            cwd=home.parent,
            stdout=output,
            stderr=output,
        )
    try:
        for _ in range(2400):
            if process.poll() is not None:
                break
            with suppress(URLError, ConnectionError):
                build_opener(ProxyHandler({})).open(f"{url}/_stcore/health", timeout=60).close()
                break
            time.sleep(0.05)
        if process.poll() is not None:
            raise RuntimeError("The app did not start.")
        yield Server(url, process)
    finally:
        process.kill()
        process.wait()


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=_QUIET)


def settle(page: Page) -> None:
    """Waits until the script has run to its end."""
    page.wait_for_timeout(250)
    page.wait_for_selector('[data-test-script-state="notRunning"] h1', timeout=120_000)
