"""The `qr_code` tag."""

import segno
from django import template
from django.utils.safestring import SafeString, mark_safe

from snowberry.platform.wording import t

register = template.Library()


@register.simple_tag
def qr_code(text: str) -> SafeString:
    """Draws an SVG of the class `qr-code`, which is as wide as its CSS says."""
    code = segno.make_qr(text, error="m")
    drawn = code.svg_inline(omitsize=True, light="#fff", svgclass="qr-code", title=t("QR code"))
    return mark_safe(drawn)
