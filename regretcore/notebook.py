"""The pieces of HTML that a notebook shows. Any text in them may be a user's, and is escaped."""

from base64 import b64encode
from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import Any

from regretcore.errors import InputError
from regretcore.plotting import as_png


def block(*parts: str) -> str:
    # These classes keep a notebook from typesetting a name with dollar signs.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def heading(text: str) -> str:
    return f"<p><strong>{escape(text)}</strong></p>"


def paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def folded(title: str, text: str) -> str:
    return f"<details><summary>{escape(title)}</summary><pre>{escape(text)}</pre></details>"


def fields(pairs: Iterable[tuple[str, str]]) -> str:
    """A table with a label and a value in each row."""
    cell = '<td style="text-align: left">'
    rows = (f"<tr><th>{escape(key)}</th>{cell}{escape(text)}</td></tr>" for key, text in pairs)
    return f"<table>{''.join(rows)}</table>"


def table(rows: Sequence[Sequence[str]]) -> str:
    """A table whose first row is its head."""
    lines = (
        "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in row)
        for at, row in enumerate(rows)
        for tag in ["td" if at else "th"]
    )
    return f"<table>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>"


def picture(plot: Callable[[], Any]) -> str:
    """The figure that `plot` returns; nothing if matplotlib is absent or there is none to draw."""
    try:
        image = b64encode(as_png(plot())).decode()
    except InputError:
        return ""
    source = f"data:image/png;base64,{image}"
    return f'<img alt="A plot of the result" style="max-width: 100%" src="{source}"/>'
