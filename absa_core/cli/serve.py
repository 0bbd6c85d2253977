"""absa app"""

from typing import Annotated

import typer

from absa_core import folders


def serve(
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="8501, or the next free one.")
    ] = None,
    share: Annotated[
        list[str] | None,
        typer.Option(
            metavar="HOST",
            help="Serve the network too, under the name or address that visitors will type. "
            "Nobody can then train or see saved data, unless ABSA_OWNER=everyone.",
        ),
    ] = None,
    tunnel: Annotated[
        list[str] | None,
        typer.Option(
            metavar="HOST",
            help="Stay on loopback, and let in the visitors of a tunnel or proxy with this name.",
        ),
    ] = None,
) -> None:
    """Open the app in a browser."""
    from streamlit.web.cli import main as streamlit

    flags = [] if port is None else [f"--server.port={port}"]
    if share:
        flags.append("--server.address=0.0.0.0")
    if hosts := [*(share or ()), *(tunnel or ())]:
        flags += [f"--server.allowedHosts={host}" for host in ("localhost", "127.0.0.1", *hosts)]
    streamlit(["run", str(folders.app() / "app.py"), *flags], prog_name="absa app")
