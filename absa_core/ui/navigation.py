"""The app's pages."""

from pathlib import Path

from absa_core import folders

ASSETS = Path(__file__).parent / "assets"
ICON = str(ASSETS / "icon.svg")
PAGES = {
    title: (folders.app() / "pages" / f"{title.lower()}.py", f":material/{icon}:")
    for title, icon in {
        "Explore": "search",
        "Present": "co_present",
        "Reviews": "reviews",
        "Train": "model_training",
        "Models": "category",
    }.items()
}
