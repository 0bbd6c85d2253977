"""One HTML file that opens offline."""

from collections.abc import Iterable
from html import escape

import plotly.graph_objects as go
from plotly.offline import get_plotlyjs

from absa_core.charts.figure import TOOLBAR
from absa_core.charts.sentence import STYLE

# The browser itself refuses every request, whatever the text in the file says.
_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: blob:"
)
_PAGE_STYLE = """<style>
body{font:16px/1.5 system-ui,sans-serif;max-width:56rem;margin:2rem auto;padding:0 1rem;color:#222}
hr{border:0;border-top:1px solid #ddd;margin:1.5rem 0}
table{border-collapse:collapse}td,th{padding:.25rem .75rem;border-bottom:1px solid #ddd}
</style>"""


def standalone_page(title: str, parts: Iterable[str | go.Figure]) -> str:
    """`parts` are figures, and HTML that is escaped already."""
    body = "\n".join(
        part
        if isinstance(part, str)
        else go.Figure(part)
        .update_layout(template="plotly_white")
        .to_html(full_html=False, include_plotlyjs=False, config=TOOLBAR)
        for part in parts
    )
    return (
        '<!doctype html><html lang="en"><head><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        '<meta name="viewport" content="width=device-width,initial-scale=1">'
        f"<title>{escape(title)}</title>{_PAGE_STYLE}{STYLE}<script>{get_plotlyjs()}</script>"
        f"</head><body><h1>{escape(title)}</h1>{body}</body></html>"
    )
