"""Tags for a page's own language, which work where there is no request, as on an error page."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.translation import get_language

from snowberry.platform import languages

register = template.Library()
register.simple_tag(languages.own_name, name="language_name")


@register.simple_tag
def words_script() -> str:
    """Loads the words of the first deal. The client fetches the rest when a page needs them."""
    scripts = languages.scripts_of(get_language())
    return format_html('<script defer src="{}"></script>', static(scripts[0])) if scripts else ""
