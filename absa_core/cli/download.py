"""absa download"""

from typing import Annotated

import typer

from absa_core import folders
from absa_core.cli.columns import print_columns
from absa_core.errors import InputError


def download(
    name: Annotated[
        str | None, typer.Argument(metavar="[DATASET]", help="Without one, they are listed.")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Accept its terms.")] = False,
) -> None:
    """Fetch a public data set into ABSA_DATA, after showing its terms."""
    from absa_core.data import public

    if name is None:
        print_columns(
            [
                (each.name, each.title, "downloaded" * each.is_downloaded)
                for each in public.PUBLIC.values()
            ]
        )
        return
    if not (wanted := public.PUBLIC.get(name.lower())):
        raise InputError(f"There is no public data set “{name}”: {', '.join(public.PUBLIC)}.")
    print(wanted.notice)
    if not (yes or wanted.is_downloaded):
        typer.confirm("Accept these terms and download it?", abort=True)
    public.download(wanted.files)
    print(f"{wanted.name} is in {folders.public_data()}, and matches its checksums.")
