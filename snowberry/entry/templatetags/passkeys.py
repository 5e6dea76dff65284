"""The `passkey_origin` tag."""

from django import template

from snowberry.entry import passkeys

register = template.Library()


@register.simple_tag(takes_context=True)
def passkey_origin(context: template.RequestContext) -> str:
    """Returns the origin at which passkeys work, or nothing if they work at none."""
    return passkeys.origin_for(context["request"]) or ""
