"""The text that a reader of a web page would see."""

import re

_LOOKS_LIKE_HTML = r"(?i)<(!doctype html|html|head|body|p|div|ul|ol|li|table|br|pre)[\s/>]"
_UNSEEN = "title, script, style, template, noscript, svg, iframe, [hidden]"
_HIDDEN_STYLE = r"(?i)display\s*:\s*none|visibility\s*:\s*hidden"
_WITHIN_A_WORD = {"b", "i", "u", "em", "strong", "mark", "small", "wbr"}


def is_a_page(text: str, name: str) -> bool:
    return bool(re.search(_LOOKS_LIKE_HTML, text)) or name.lower().endswith((".html", ".htm"))


def visible_text(html: str) -> str:
    from bs4 import BeautifulSoup
    from bs4.element import NavigableString

    page = BeautifulSoup(html, "html.parser")
    for unseen in (*page.select(_UNSEEN), *page.find_all(style=re.compile(_HIDDEN_STYLE))):
        unseen.clear()
    pieces = []
    for part in page.descendants:
        if _parts_words(part) or _parts_words(part.previous_sibling):
            pieces.append(" ")
        if type(part) is NavigableString:  # its subclasses are comments and the like
            pieces.append(part)
    return "".join(pieces)


def _parts_words(part: object) -> bool:
    return getattr(part, "name", None) not in (None, *_WITHIN_A_WORD)
