from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from snowberry.challenges import actions, lists, queries, shapes
from snowberry.games import shapes as play
from snowberry.platform.api import paging, rates
from snowberry.platform.api.views import body, documented, query, reply
from snowberry.play.queries import own_game
from snowberry.players.access import player_of, player_or_new_guest


class ChallengesView(APIView):
    @documented("challenges", shapes.Challenges, asks=shapes.ChallengesQuery, rate=rates.CHALLENGES)
    def get(self, request: Request) -> Response:
        """The challenges that one has sent, or has taken up, newest first."""
        asked, player = query(request, shapes.ChallengesQuery), player_of(request)
        if player is None:
            return reply(shapes.Challenges(results=[], next=None))
        rows = lists.sent_by(player) if asked.side == "sent" else lists.received_by(player)
        listing = f"challenges {asked.side}"
        page, link = paging.newest_first(request, asked, listing, rows, ["at", "id"])
        return reply(shapes.Challenges(results=lists.as_listed(page), next=link))

    @documented(
        "issue_challenge",
        {200: shapes.Challenge, 201: shapes.Challenge},
        takes=shapes.NewChallenge,
        rate=rates.CHALLENGES,
    )
    def post(self, request: Request) -> Response:
        """Turn one's own win into a link: the page `/challenge/{id}`."""
        player = player_of(request)
        challenge, is_new = actions.issue(player, body(request, shapes.NewChallenge).game)
        return reply(queries.as_challenge(challenge, player), 201 if is_new else 200)


class ChallengeView(APIView):
    @documented("challenge", shapes.Challenge)
    def get(self, request: Request, challenge_id: UUID) -> Response:
        """The sender's result and ghost, and how the viewer did."""
        return reply(
            queries.as_challenge(queries.challenge_named(challenge_id), player_of(request))
        )

    @documented("accept_challenge", {200: play.Game, 201: play.Game}, rate=rates.NEW_GAMES)
    def post(self, request: Request, challenge_id: UUID) -> Response:
        """Start the challenge's deal, or get the game that was started before. Guests too."""
        challenge = queries.challenge_named(challenge_id)
        game, is_new = actions.accept(player_or_new_guest(request), challenge)
        return reply(play.game(game), 201 if is_new else 200)


class GameChallengeView(APIView):
    @documented("game_challenge", shapes.GameChallenge)
    def get(self, request: Request, game_id: UUID) -> Response:
        """Which challenge one's own game is a reply to, if any."""
        game = own_game(player_of(request), game_id)
        return reply(shapes.GameChallenge(challenge=queries.answered_by(game)))
