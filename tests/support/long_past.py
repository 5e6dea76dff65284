"""A site's simulated past, in which everything that accumulates is in proportion to its days."""

import itertools
import random
import uuid
from collections.abc import Iterable, Sequence
from datetime import date, datetime, time, timedelta
from typing import Any, NamedTuple

from allauth.mfa.models import Authenticator
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Model
from django.utils import timezone

import game
from snowberry.challenges.models import Challenge, Reply
from snowberry.challenges.notices import ANSWERED
from snowberry.climbs import scores as climb_scores
from snowberry.climbs.models import Climb, Rung
from snowberry.club.invitations import cards
from snowberry.club.models import Announcement, Invitation
from snowberry.coach import questions
from snowberry.coach.answering import answer_at_length
from snowberry.coach.models import Grade, Topic
from snowberry.daily import rating, scores, streaks
from snowberry.daily.models import Attempt, Day, Placing, closing_time
from snowberry.daily.shared_moves import SAMPLE, SharedMove, SharedMoves
from snowberry.deals.models import FEWER_CELLS, Deal
from snowberry.entry.models import DeviceSession, Mail, OneTimeCode
from snowberry.inbox.models import Notice
from snowberry.leagues import titles
from snowberry.leagues.models import Champion, Reaction
from snowberry.membership.models import League, Membership
from snowberry.moderation.models import Case, Code, Decision, Evidence, Report, Verdict
from snowberry.platform.sql import insert_copies
from snowberry.play import counting
from snowberry.play.models import Action, Game
from snowberry.players.models import FormerName, Player
from snowberry.profiles.counting import count_older_games
from snowberry.puzzles import models as puzzles
from snowberry.puzzles import supply
from snowberry.races.models import Entry, EntryStatus, Leg, Race
from snowberry.rankings import tallies
from snowberry.rankings.models import RatedEvent, Rating, RatingChange, RatingKind, Score
from snowberry.reminders.models import Choices, Reminder, Subscription
from solver import solve
from solver.analysis.difficulty import Level
from tests.support.passkeys import Passkey
from tests.support.puzzles import ESCAPE

CLUB = 4
"""The veteran and their league mates, who all come every day."""
STRANGERS_A_DAY = 2
"""Those who join the site. All of them play today's daily and yesterday's, and have one climb."""
PUZZLES_A_DAY = 3
_DAY = timedelta(days=1)


class Played(NamedTuple):
    id: uuid.UUID
    player_id: int
    deal_id: str
    started_at: datetime
    acted_at: datetime
    elapsed_ms: int


def _store(row: Model, columns: str, rows: Iterable[Sequence[Any]]) -> None:
    rest = iter(rows)
    while some := list(itertools.islice(rest, 2000)):
        insert_copies(row, **dict(zip(columns.split(), zip(*some, strict=True), strict=True)))


class History:
    """Every game has the moves of one win, and only those that a read replays have logs."""

    @transaction.atomic
    def __init__(self, days: int) -> None:
        self._chance, self._now = random.Random(days), timezone.now()
        self._days = [self._now.date() - ago * _DAY for ago in reversed(range(days))]
        self._past = self._days[:-1]
        self._numbers = map(str, iter(lambda: self._chance.randrange(10**11, 10**12), None))
        self._layout = game.Deal(1).layout()
        self._line = solve(self._layout)
        self.names = {"today": "today", "yesterday": self._past[-1], "rival_id": "median"}
        self.names["other"] = "shortest"
        self._players()
        self._league()
        self._dailies()
        self._casual_games()
        self._puzzles()
        self._climbs()
        self._races()
        self._cases()
        self._ways_in()
        self._club()
        self._stock()
        tallies.correct()
        counting.recount(self._veteran)
        while count_older_games(self._veteran):
            pass

    def _id(self) -> uuid.UUID:
        return uuid.UUID(int=self._chance.getrandbits(128))

    def _at(self, day: date, hour: int) -> datetime:
        return datetime.combine(day, time(hour), self._now.tzinfo)

    def _deals(self, count: int) -> list[str]:
        """Their numbers differ and their cards do not, so that the one line wins them all."""
        numbers = list(itertools.islice(self._numbers, count))
        known = {"verdict": "winnable", "is_studied": True, "is_par_final": True}
        deal = Deal(board=self._layout.to_json(), line=self._line.notation, **known)
        levels = itertools.cycle(level.value for level in Level)
        _store(deal, "id dealt_from level", zip(numbers, numbers, levels, strict=False))
        return numbers

    def _games(self, starts: Iterable[tuple[int, str, datetime]], **fields: Any) -> list[Played]:
        """One for each player's id, deal and start."""
        games = []
        for player_id, deal_id, at in starts:
            ms = 100 * int(self._chance.lognormvariate(7.6, 0.4))
            ended = at + timedelta(milliseconds=ms)
            games.append(Played(self._id(), player_id, deal_id, at, ended, ms))
        moves, end = self._line.length, self._layout.settled().after(self._line.line)
        won = {"status": "won", "line": self._line.notation, "position": end.to_json()}
        _store(Game(seq=moves, moves=moves, **won | fields), " ".join(Played._fields), games)
        return games

    def _each_day(self, player_id: int, hour: int, **fields: Any) -> list[Played]:
        starts = zip(self._deals(len(self._past)), self._past, strict=True)
        return self._games(((player_id, n, self._at(day, hour)) for n, day in starts), **fields)

    def _log(self, games: Iterable[Played]) -> None:
        moves = list(enumerate(self._line.notation.split()))
        rows = ((each.id, n, do, 1000 * n, each.acted_at) for each in games for n, do in moves)
        _store(Action(), "game_id seq do at received_at", rows)

    def _review(self, played: Played) -> None:
        self._log([played])
        question = questions.put(Game.objects.get(pk=played.id), Topic.REVIEW)
        answer_at_length(question.pk)

    def _rate(self, kind: RatingKind, player_id: int, events: list[tuple[str, datetime]]) -> None:
        alike = {"player_id": player_id, "kind": kind.value}
        change = RatingChange(
            turn=0, before=1500, after=1501, provisional=False, share=0.5, **alike
        )
        _store(change, "event at", events)
        Rating.objects.get_or_create(mu=1501, sigma=70, defaults={"results": len(events)}, **alike)

    def _players(self) -> None:
        made = {"simulated": True, "date_joined": self._at(self._days[0], 0)}
        self.club = [Player.objects.create(username=f"member {n}", **made) for n in range(CLUB)]
        self._members = [player.pk for player in self.club]
        self._veteran, self._mate = self._members[:2]
        names = [(f"stranger {n}",) * 4 for n in range(STRANGERS_A_DAY * len(self._days))]
        _store(Player(**made), "username name_key skeleton outline", names)
        others = Player.objects.exclude(pk__in=self._members).order_by("pk")
        self._strangers = list(others.values_list("pk", flat=True))
        self.names["name"] = self.club[0].name

    def _league(self) -> None:
        decided = {"open_week": titles.open_week()}
        league = League.objects.create(name="The club", owner_id=self._veteran, **decided)
        since = self._at(self._days[0], 0)
        seats = [league.memberships.create(player=each, joined_at=since).pk for each in self.club]
        cheers = itertools.product(seats[1:], self._days)
        _store(Reaction(receiver_id=seats[0], kind="bravo"), "giver_id day", cheers)
        mondays = [(day,) for day in self._days[:-7] if day.weekday() == 0]
        title = Champion(league=league, player_id=self._veteran, wins=7, total_ms=10**6)
        _store(title, "monday", mondays)
        self.names |= {"league_id": league.pk, "token": league.invite}

        tens = [self._strangers[first : first + 10] for first in range(0, len(self._strangers), 10)]
        others = {self._id(): ten for ten in tens}
        rows = ((key, ten[0], key.hex[:22]) for key, ten in others.items())
        _store(League(name="Another club", **decided), "id owner_id invite", rows)
        rows = ((key, player_id) for key, ten in others.items() for player_id in ten)
        _store(Membership(), "league_id player_id", rows)

    def _dailies(self) -> None:
        deals = dict(zip(self._days, self._deals(len(self._days)), strict=True))
        _store(Day(post_mortem={"openings": [], "traps": []}), "date deal_id", deals.items())
        today, yesterday = self._days[-1], self._past[-1]
        Day.objects.filter(date=today).update(post_mortem=None)
        Deal.objects.filter(pk=deals[today]).update(
            reserved=True, reserved_until=closing_time(today)
        )
        wins: dict[int, list[Any]] = {each: [] for each in self._members + self._strangers}
        for day, deal in deals.items():
            came = list(wins) if day >= yesterday else self._members
            starts = ((n, deal, self._at(day, 1)) for n in came if (n, day) != (self._mate, today))
            terms = {
                "clock": "server",
                "daily": day,
                "kept_secret": True,
                "secret_until": closing_time(day),
            }
            for each in self._games(starts, kind="daily", standing="ranked", **terms):
                win = (day, each.id, each.elapsed_ms, self._line.length, each.acted_at)
                wins[each.player_id].append(win)
        rows = ((player_id, *win[:2]) for player_id, own in wins.items() for win in own)
        _store(Attempt(), "player_id day_id game_id", sorted(rows, key=lambda row: row[1]))
        marks = [
            (player_id, board, *mark)
            for player_id, own in wins.items()
            for board, mark in scores.marks_of(own).items()
        ]
        columns = "player_id board tier ms tie"
        _store(Score(listed=True), f"{columns} game_id", (row for row in marks if row[-1]))
        _store(Score(listed=True), columns, (row[:-1] for row in marks if not row[-1]))
        placings = (
            (player_id, win[0], *scores.marks_of([win])[scores.day_ranking(win[0], "time")][1:3])
            for player_id, own in wins.items()
            for win in own
        )
        _store(Placing(is_ranked=True, is_listed=True), "player_id day_id ms tie", placings)
        events = [(rating.event_of(day), closing_time(day)) for day in self._past]
        _store(RatedEvent(), "name at", events)
        for player_id in self._members:
            self._rate(RatingKind.PLAY, player_id, events)
            streaks.recount(player_id)

        sample = set(Attempt.objects.filter(day=yesterday).values_list("pk", flat=True)[:SAMPLE])
        shared = [SharedMove(line=self._line.notation.split()[:1], attempts=sample)]
        findings = SharedMoves(openings=shared, traps=shared).model_dump(mode="json")
        Day.objects.filter(date=yesterday).update(post_mortem=findings)
        by_time = Game.objects.filter(daily=today).order_by("elapsed_ms", "player")
        self._log([Played(*by_time.values_list(*Played._fields)[by_time.count() // 2])])

    def _cases(self) -> None:
        """The veteran moderates. Yesterday's wins wait at the desk, and the mate's are decided."""
        Player.objects.filter(pk=self._veteran).update(is_moderator=True)
        wins = dict(Attempt.objects.filter(day=self._past[-1]).values_list("player", "game"))
        _store(Case(), "player_id game_id", wins.items())
        case = Case.objects.get(player=self._mate)
        self.names |= {"case_id": case.pk, "win_id": wins[self._veteran]}
        self.names["mates_win_id"] = wins[self._mate]
        both = Game.objects.filter(pk__in=[wins[self._veteran], wins[self._mate]])
        self._log(map(Played._make, both.values_list(*Played._fields)))

        earlier = Attempt.objects.filter(player=self._mate, day__lt=self._past[-1])
        rows = earlier.values_list("game", "game__acted_at")
        _store(Case(player_id=self._mate, is_open=False), "game_id since", rows)
        decided = Case.objects.filter(is_open=False).values_list("pk", "since")
        _store(Decision(verdict=Verdict.RELEASE, moderator_id=self._veteran), "case_id at", decided)
        cases = list(Case.objects.values_list("pk"))
        _store(Evidence(code=Code.EVEN_PACE, strength=1), "case_id", cases)
        _store(Report(reporter_id=self._members[2], reason="Quick"), "case_id", cases)

    def _ways_in(self) -> None:
        """Each stranger has a device, a passkey, a card, a former name, mail and reminders."""
        keys = [(player_id, f"{player_id:032}") for player_id in self._strangers]
        players, later = [key[:1] for key in keys], self._now + _DAY
        _store(Session(expire_date=later), "session_key", (key[1:] for key in keys))
        _store(DeviceSession(), "player_id session_id", keys)
        _store(OneTimeCode(expires_at=later), "player_id code_hash", keys)
        _store(FormerName(), "player_id key_hash", keys)
        mail = Mail(kind=Mail.Kind.SIGN_IN, state=Mail.State.SENT, expires_at=later)
        mail.tried_at = self._now
        _store(mail, "id player_id browser_hash", ((self._id(), *key) for key in keys))
        _store(Choices(), "player_id", players)
        _store(Subscription(), "player_id session_key endpoint", ((*key, key[1]) for key in keys))
        _store(Reminder(kind="deal", day=self._days[-1]), "player_id", players)

        passkey = Authenticator(type=Authenticator.Type.WEBAUTHN, data={"name": "Phone"})
        _store(passkey, "user_id", players)
        passkey.user_id, passkey.data["credential"] = self._veteran, Passkey().as_stored()
        passkey.save()
        self.names["passkey_id"] = passkey.pk

    def _club(self) -> None:
        """The veteran is the host. Half the strangers came by one link, and half by their own."""
        Player.objects.filter(pk=self._veteran).update(is_staff=True, is_superuser=True)
        mondays = (self._at(day, 9) for day in self._past if day.weekday() == 0)
        _store(Announcement(text="Cocoa at eight."), "id at", ((self._id(), at) for at in mondays))

        for_many, alone = self._strangers[::2], self._strangers[1::2]
        link = Invitation(is_for_many=True, uses=len(for_many), ends_at=self._now + _DAY)
        link.save()
        own = [(self._id(), self._at(day, 9)) for day in self._days]
        rows = ((key, key.hex[:22], at, at + 14 * _DAY) for key, at in own)
        _store(Invitation(uses=1), "id token made_at ends_at", rows)
        uses = [(link.pk, player_id) for player_id in for_many]
        uses += zip((key for key, _ in own), alone, strict=True)
        _store(Invitation.used_by.through(), "invitation_id player_id", uses)

        sheet = cards.make_card(self._id(), self.club[1])
        self.names |= {"invitation_id": link.pk, "invitation_token": link.token}
        self.names |= {"sheet_id": sheet.pk, "card_code": sheet.codes[0], "member_id": self._mate}

    def _casual_games(self) -> None:
        """Each day the veteran reviews a win, sends it as a challenge, and answers a mate's."""
        sent = self._each_day(self._veteran, 2, kind="casual")
        self._review(sent[-1])
        grade = Grade(player_id=self._veteran, is_never_lost_win=True, faults={})
        rows = ((each.id, each.started_at, n % 100, n % 40) for n, each in enumerate(sent[:-1]))
        _store(grade, "game_id started_at accuracy moves_over_par", rows)
        self._challenges(self._each_day(self._mate, 3, kind="casual"), self._veteran)
        challenges = self._challenges(sent, self._mate)
        self.names |= {"game_id": sent[-1].id, "challenge_id": challenges[-1]}

        told = {"challenge": str(challenges[-1]), "deal": "1", "ms": 1, "sender_ms": 2}
        notice = Notice(code=ANSWERED.code, actor_id=self._mate, is_read=True)
        notice.arguments = told | {"assisted": False}
        pairs = itertools.product(map(str, challenges), self._members)
        _store(notice, "subject player_id", pairs)

        self._lost = self._each_day(self._veteran, 4, kind="casual", status="abandoned")
        in_play = [(self._veteran, *self._deals(1), self._now - timedelta(hours=1))]
        self._games(in_play, kind="casual", status="playing")

    def _challenges(self, wins: list[Played], friend_id: int) -> list[uuid.UUID]:
        keys = [self._id() for _ in wins]
        starts = ((friend_id, each.deal_id, each.acted_at) for each in wins)
        replies = self._games(starts, kind="casual")
        rows = ((key, each.id, each.acted_at) for key, each in zip(keys, wins, strict=True))
        _store(Challenge(player_id=wins[0].player_id), "id game_id made_at", rows)
        rows = ((key, each.id, each.started_at) for key, each in zip(keys, replies, strict=True))
        _store(Reply(player_id=friend_id), "challenge_id game_id started_at", rows)
        return keys

    def _puzzles(self) -> None:
        """Each lost game leaves a drill, and the veteran gets round to only half of them."""
        puzzle, count = supply.store(ESCAPE), PUZZLES_A_DAY * len(self._past)
        _store(puzzle, "rating", ((self._chance.gauss(1300, 250),) for _ in range(2 * count)))
        terms = {"kind": "puzzle", "in_statistics": False, "status": "abandoned"}
        by_hour = [self._each_day(self._veteran, 5 + n, **terms) for n in range(PUZZLES_A_DAY)]
        games = list(itertools.chain(*zip(*by_hour, strict=True)))
        keys = puzzles.Puzzle.objects.values_list("pk", flat=True)
        rows = [(each.id, each.started_at, key) for each, key in zip(games, keys, strict=False)]
        attempt = puzzles.PuzzleAttempt(player_id=self._veteran, result="solved", decided_at=4)
        _store(attempt, "game_id started_at puzzle_id", rows)
        self._rate(RatingKind.PUZZLE, self._veteran, [(f"puzzle {key}", at) for key, at, _ in rows])
        self.names["attempt_id"] = games[-1].id

        alike = {name: getattr(puzzle, name) for name in ("kind", "board", "goal", "solution")}
        drill = puzzles.Drill(player_id=self._veteran, seq=1, **alike)
        rows = [(each.id, each.deal_id, each.acted_at + _DAY) for each in self._lost]
        _store(drill, "source_id key due_at", rows[::2])
        _store(drill, "source_id key", (row[:2] for row in rows[1::2]))

    def _climbs(self) -> None:
        terms = {"kind": "climb", "standing": "ranked", "clock": "server"}
        (deal,), at = self._deals(1), self._at(self._past[-1], 8)
        others = self._games(((player_id, deal, at) for player_id in self._strangers), **terms)
        games = others + self._each_day(self._veteran, 8, **terms)
        rows = [(each.id, each.player_id, each.started_at, each.acted_at) for each in games]
        _store(Climb(length=1), "id player_id started_at ended_at", rows)
        _store(Rung(number=1), "climb_id game_id", ((each.id, each.id) for each in games))
        Climb.objects.exclude(player=self._veteran).update(ended_at=None)
        marks = climb_scores.earned(Player(pk=self._strangers[0]))
        for board, mark in marks.items():
            rows = ((player_id, mark.ms - player_id) for player_id in self._strangers)
            _store(Score(board=board, listed=True, tier=mark.tier, tie=0), "player_id ms", rows)
        climb_scores.store_all(self.club[0])
        self.names["climb_id"] = games[-1].id

    def _races(self) -> None:
        """The veteran beats a mate in the league's tournament of each day, and skips the site's."""
        terms = {"kind": "race", "standing": "ranked", "clock": "server"}
        wins = self._each_day(self._veteran, 9, **terms)
        starts = ((self._mate, each.deal_id, each.started_at) for each in wins)
        seconds = self._games(starts, **terms)
        public = [self._id() for _ in wins]
        for keys, whose in (
            ([each.id for each in wins], {"league_id": self.names["league_id"]}),
            (public, {"public": True}),
        ):
            race = Race(deals=1, minutes=30, scheduled=True, **whose)
            race.start_at(self._now + _DAY)
            race.save()
            spans = ((each.started_at, each.acted_at, each.acted_at) for each in wins)
            rows = ((key, key, *span) for key, span in zip(keys, spans, strict=True))
            _store(race, "id evening starts_at ends_at finished_at", rows)
        entry = Entry(played=1, won=1, cards_home=52, status=EntryStatus.DONE)
        rows = zip(public, self._strangers, strict=False)
        _store(entry, "race_id player_id rank", ((*row, 1) for row in rows))
        for rank, games in enumerate((wins, seconds), 1):
            entry.player_id, entry.rank, entry.beaten = games[0].player_id, rank, 2 - rank
            _store(entry, "race_id", ((each.id,) for each in wins))
            keys = Entry.objects.filter(player=entry.player_id).order_by("race__starts_at")
            rows = zip(keys.values_list("pk", flat=True), (each.id for each in games), strict=True)
            _store(Leg(index=0), "entry_id game_id", rows)
            self._rate(
                RatingKind.PLAY, entry.player_id, [(f"race {n.id}", n.acted_at) for n in wins]
            )
        self._review(wins[-1])
        racer = Entry.objects.get(race=wins[-1].id, player=self._veteran)
        self.names |= {"race_id": racer.race_id, "racer_id": racer.pk, "index": 0}
        self.names["race_game_id"] = wins[-1].id

    def _stock(self) -> None:
        """Deals that only strangers have played, with each count of cells."""
        self._deals(2 * len(self._strangers))
        for cells in FEWER_CELLS:
            numbers = itertools.islice(self._numbers, len(self._days))
            deal = Deal(board={}, cells=cells, verdict="winnable", is_studied=True)
            _store(deal, "id dealt_from", ((f"+{number}", number) for number in numbers))
