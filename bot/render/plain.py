"""A card's Markdown as plain text, for terminals and text files."""

import re

_BOLD, _DIM, _RESET = "\033[1m", "\033[2m", "\033[0m"


def plain(markdown: str, *, styled: bool = False) -> str:
    """`styled` keeps the emphasis, as ANSI codes."""
    bold, dim, reset = (_BOLD, _DIM, _RESET) if styled else ("", "", "")
    rewrites = (
        (r"^#{1,3} (.*)", rf"{bold}\1{reset}"),
        (r"^-# (.*)", rf"{dim}\1{reset}"),
        (r"^> ", "  "),
        (r"(?<!\\)(\*\*|`)((?:\\.|[^\\])+?)\1", rf"{bold}\2{reset}"),
        (r" · ends <t:\d+:R>|\u200b", ""),
        (r"\\(.)", r"\1"),
    )
    for pattern, replacement in rewrites:
        markdown = re.sub(pattern, replacement, markdown, flags=re.MULTILINE)
    return markdown
