"""The page on which anyone, signed in or not, chooses a language."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils import translation
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from snowberry.platform.languages import offered, own_name
from snowberry.players import languages
from snowberry.players.access import visitor


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def choose_language(request: HttpRequest) -> HttpResponse:
    player, back = visitor(request), request.GET.get("next", "")
    if not (back.startswith("/") and url_has_allowed_host_and_scheme(back, None)):
        back = "/"
    if (language := request.POST.get("language")) in ("", *offered()):
        if player:
            languages.set_language(player, language)
        response = HttpResponseRedirect(back)
        languages.keep_in_browser(response, language)
        return response
    names = {code: translation.override(code)(own_name)() for code in offered()}
    chosen = (player and player.language) or languages.chosen_on(request)
    return render(request, "pages/language.html", {"names": names, "chosen": chosen, "back": back})
