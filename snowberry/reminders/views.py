from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from snowberry.platform.api import rates
from snowberry.platform.api.views import body, documented, reply
from snowberry.players.access import required_account
from snowberry.reminders import actions, keys, shapes
from snowberry.reminders.models import Choices


def _session_key(request: Request) -> str:
    return str(request.session.session_key)


def _reminders(request: Request) -> Response:
    player = required_account(request)
    choices = Choices.objects.filter(player=player).first() or Choices()
    subscribed = player.subscriptions.filter(session_key=_session_key(request)).exists()
    return reply(shapes.Reminders(**vars(choices), subscribed=subscribed, key=keys.public_key()))


class RemindersView(APIView):
    @documented("reminders", shapes.Reminders, rate=rates.SETTINGS)
    def get(self, request: Request) -> Response:
        """What the player is reminded of. Nothing is sent until a browser subscribes."""
        return _reminders(request)

    @documented(
        "choose_reminders", shapes.Reminders, takes=shapes.ChangedChoices, rate=rates.SETTINGS
    )
    def patch(self, request: Request) -> Response:
        """Change that, for all of the player's browsers."""
        actions.choose(required_account(request), body(request, shapes.ChangedChoices))
        return _reminders(request)


class SubscriptionView(APIView):
    @documented("subscribe", shapes.Reminders, takes=shapes.Subscription, rate=rates.SETTINGS)
    def put(self, request: Request) -> Response:
        """Send reminders to this browser, until it signs out."""
        player = required_account(request)
        actions.subscribe(player, _session_key(request), body(request, shapes.Subscription))
        return _reminders(request)

    @documented("unsubscribe", shapes.Reminders, rate=rates.SETTINGS)
    def delete(self, request: Request) -> Response:
        """Stop sending them to this browser."""
        required_account(request)
        actions.unsubscribe(_session_key(request))
        return _reminders(request)
