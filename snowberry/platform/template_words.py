"""The `t` tag and the `day` filter, which every template has."""

import secrets
from datetime import date
from typing import Any

from django import template
from django.utils.formats import date_format
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from snowberry.platform import wording

register = template.Library()


@register.simple_tag
def t(one: str, more: str = "", /, context: str = "", **arguments: Any) -> str:
    """Words a message. What stands between `{link}` and `{/link}` leads to the address `link`.

    An argument that is marked as safe stays HTML, and all the rest is escaped.
    """
    message = (one, more) if more else one
    html = {name: value for name, value in arguments.items() if isinstance(value, SafeString)}
    if "link" in arguments:
        html |= {
            "link": format_html('<a href="{}">', arguments["link"]),
            "/link": mark_safe("</a>"),
        }
    if not html:
        return wording.t(message, context=context, **arguments)
    # HTML has a stand-in that no player's text can hold, until the rest is escaped.
    stand_ins = {name: secrets.token_hex() for name in html}
    text: str = escape(wording.t(message, context=context, **arguments | stand_ins))
    for name, stand_in in stand_ins.items():
        text = text.replace(stand_in, html[name])
    return mark_safe(text)


@register.filter
def day(moment: date) -> str:
    """Writes a date with its year. Django's English is American, and ours is British."""
    return date_format(moment, "j F Y" if get_language() == "en" else "DATE_FORMAT")
