"""The `t` tag, which every template has."""

import secrets
from typing import Any

from django import template
from django.utils.html import escape, format_html
from django.utils.safestring import mark_safe

from snowberry.platform import wording

register = template.Library()


@register.simple_tag
def t(one: str, more: str = "", /, **arguments: Any) -> str:
    """Words a message. What stands between `{link}` and `{/link}` leads to the address `link`."""
    message = (one, more) if more else one
    if "link" not in arguments:
        return wording.t(message, **arguments)
    # The link's ends are marked with what no player's text can hold, until the rest is escaped.
    start, end = secrets.token_hex(), secrets.token_hex()
    text = escape(wording.t(message, **arguments | {"link": start, "/link": end}))
    anchor = format_html('<a href="{}">', arguments["link"])
    return mark_safe(text.replace(start, anchor).replace(end, "</a>"))
