"""A ruling leaves the figures of a site on which the win always had that standing."""

import importlib
import io
import random
from uuid import UUID

import pytest
from django.core.management import call_command
from django.db import connection, transaction
from django.utils import timezone
from openskill.models import ThurstoneMostellerFull

from snowberry.daily import corrections
from snowberry.daily.models import Streak
from snowberry.daily.rating import rate_days
from snowberry.leagues import champions
from snowberry.leagues.models import Champion
from snowberry.play.models import Standing, Totals
from snowberry.play.standings import overrule
from snowberry.players.actions import change_player, delete_player
from snowberry.players.models import Player
from snowberry.races.models import Entry
from snowberry.rankings import contests, ratings, skill
from snowberry.rankings.models import Estimate, RatedEvent, Rating, RatingChange, RatingKind, Score
from tests.support.jobs import finish
from tests.support.racing import Race

NAMES = ("ash", "birch", "cedar", "doum", "elm")
DAYS = ("2027-03-24T14:00", "2027-03-25T14:00", "2027-03-29T14:00")
RULINGS = (Standing.RANKED, Standing.HELD, Standing.UNRANKED, Standing.REMOVED)


def rule(game, standing):
    return overrule(UUID(game["id"]), standing)


def recount():
    call_command("recount", stdout=(said := io.StringIO()))
    return said.getvalue().strip().rpartition("; ")[2]


def named(name):
    return Player.objects.get(username=name)


def rating_figures():
    name, play = "player__username", {"kind": RatingKind.PLAY}
    return {
        rating.player.name: (
            (rating.mu, rating.sigma, rating.results, rating.best),
            ratings.history_of(rating.player, RatingKind.PLAY),
        )
        for rating in Rating.objects.filter(**play).order_by(name)
    }


def told(player):
    return [text for text in player.notices() if "corrected" in text]


@pytest.fixture
def settle(workers):
    def run():
        finish(rate_days)
        finish(champions.decide_weeks)
        workers("redecide")
        workers("tell_displaced")

    return run


@pytest.fixture
def players(account, unthrottled):
    return {name: account(name) for name in NAMES}


class Season:
    """Some days and races, the same for a seed. With `doubts`, rulings come late and are undone."""

    def __init__(self, players, clock, settle, seed, doubts=None):
        self.players, self.clock, self.settle = dict(players), clock, settle
        self.story, self.doubts, self.verdicts = random.Random(seed), doubts, []

    def play(self):
        banned, hidden, leaver, deleted, founder = self.story.sample(NAMES, len(NAMES))
        self.clock.set(DAYS[0])
        self.players[founder].found_league(*(self.players[n] for n in NAMES if n != founder))
        self.daily()
        self.race()
        change_player(named(hidden), hidden=True)
        self.clock.set(DAYS[1])
        self.daily()
        self.clock.set(DAYS[2])
        self.settle()
        self.race()
        self.daily()
        named(leaver).memberships.all().delete()
        self.doubt()
        self.decide(lambda name, _: name == deleted)
        delete_player(named(deleted))
        del self.players[deleted]
        self.clock.wait(days=2)
        self.settle()
        change_player(named(banned), is_active=False)
        self.doubt()
        # The first day is decided last, so only its own correction can reach the later events.
        self.decide(lambda _, win: win["daily"] != DAYS[0][:10])
        self.settle()
        self.decide(lambda _, win: win["daily"] == DAYS[0][:10])
        self.settle()
        change_player(named(banned), is_active=True)

    def daily(self):
        for name, player in self.players.items():
            game = player.start_daily()
            self.clock.wait(seconds=self.story.randrange(60, 600))
            if self.story.random() < 0.85:
                self.note(name, player.win(game))
        self.doubt()

    def race(self):
        names = self.story.sample(NAMES, 3)
        race = Race(*(self.players[name] for name in names))
        race.send(race.host, "start")
        for name in names:
            self.clock.wait(seconds=60)
            self.note(name, race.win(self.players[name]))
        assert race.read()["state"] == "finished"
        contests.catch_up()
        self.doubt()

    def note(self, name, win):
        verdict = self.story.choices(RULINGS, [4, 1, 1, 2])[0]
        self.verdicts.append((name, win, verdict))
        rule(win, self.doubts.choice(RULINGS) if self.doubts else verdict)

    def doubt(self):
        """Each ruling may find a worker in the middle of the one before."""
        for _ in range(3 if self.doubts else 0):
            rule(self.doubts.choice(self.verdicts)[1], self.doubts.choice(RULINGS))
            for _ in range(self.doubts.randrange(6)):
                contests._take_a_step()

    def decide(self, is_due):
        for name, win, verdict in self.story.sample(self.verdicts, len(self.verdicts)):
            if is_due(name, win):
                rule(win, verdict)

    def figures(self):
        name = "player__username"
        profiles = {key: each.read(f"players/{key}/") for key, each in self.players.items()}
        by_time = Score.objects.exclude(board__endswith="moves")
        return {
            "ratings": rating_figures(),
            "boards": set(by_time.values_list(name, "board", "tier", "ms", "listed")),
            "races": list(Entry.objects.order_by("pk").values_list(name, "rank", "beaten", "won")),
            "titles": set(Champion.objects.values_list(name, "monday", "wins", "total_ms")),
            "streaks": set(Streak.objects.filter(best__gt=0).values_list(name, "last", "best")),
            "wins": set(Totals.objects.values_list(name, "won", "best_ms", "best_streak")),
            "podiums": {key: (p["podiums"], p["race_podiums"]) for key, p in profiles.items()},
        }


@pytest.mark.parametrize("seed", [1, 2])
def test_rulings_in_any_order_leave_the_figures_of_their_outcome(
    players, clock, settle, monkeypatch, seed
):
    monkeypatch.setattr(contests, "BATCH_PLAYERS", 2)
    for moment in DAYS:
        clock.set(moment)
        players["ash"].read("daily/today/")
    outcomes = []
    for doubts in (None, random.Random(-seed)):
        with transaction.atomic():
            season = Season(players, clock, settle, seed, doubts)
            season.play()
            outcomes.append(season.figures())
            assert recount() == "corrected 0."
            transaction.set_rollback(True)
    assert all(outcomes[0].values())
    assert outcomes[1] == outcomes[0]


@pytest.fixture
def wins(players, win_daily):
    """Today's wins by name. They are equally long, and the first is the fastest."""
    return {
        name: win_daily(player, 200 + place, moves=150)
        for place, (name, player) in enumerate(players.items())
    }


def test_those_behind_a_removed_win_are_told_once_and_truly(players, wins, settle, monkeypatch):
    monkeypatch.setattr(corrections, "TOLD_AT_ONCE", 1)
    rule(wins["birch"], Standing.HELD)
    rule(wins["birch"], Standing.RANKED)
    settle()
    assert not any(map(told, players.values()))
    for standing in (Standing.REMOVED, Standing.RANKED, Standing.REMOVED):
        rule(wins["cedar"], standing)
        settle()
    said = ["The results of the daily of 24 March were corrected. See where you stand."]
    assert list(map(told, players.values())) == [[], [], [], said, said]


def test_a_win_released_after_the_close_gets_its_rating_and_title(players, wins, clock, settle):
    ash, birch, *_ = players.values()
    league = birch.found_league(ash)
    rule(wins["ash"], Standing.HELD)
    rule(wins["birch"], Standing.HELD)
    clock.set(DAYS[2])
    settle()
    assert "ash" not in rating_figures()
    ash.ok("DELETE", f"leagues/{league['id']}/members/{named('ash').pk}/")
    rule(wins["ash"], Standing.RANKED)
    settle()
    assert ash.read("daily/2027-03-24/")["rating"]["change"] > 100
    assert Champion.objects.get().player.name == "ash"
    assert len(told(players["cedar"])) == 1


def test_a_title_stays_vacant_after_an_undo_if_its_winner_was_deleted(players, wins, clock, settle):
    players["cedar"].found_league(players["ash"], players["birch"])
    rule(wins["ash"], Standing.HELD)
    clock.set(DAYS[2])
    settle()
    delete_player(named("birch"))
    for standing, holder in [(Standing.RANKED, named("ash")), (Standing.REMOVED, None)]:
        rule(wins["ash"], standing)
        settle()
        assert Champion.objects.get().player == holder


def test_a_races_field_is_told_and_rated_again(players, clock):
    ash, birch, cedar, *_ = players.values()
    race = Race(ash, birch, cedar)
    race.send(ash, "start")
    games = []
    for player in (ash, birch, cedar):
        clock.wait(seconds=60)
        games.append(race.win(player))
    race.read()
    contests.catch_up()
    rule(games[1], Standing.REMOVED)
    contests.catch_up()
    table = race.table("player", "rank", "rating_change")
    assert table == [("ash", 1, 150), ("cedar", 2, 0), ("birch", 3, -150)]
    assert [len(told(player)) for player in (ash, birch, cedar)] == [0, 0, 1]


def test_a_challenges_notice_returns_with_its_win(players, wins, clock):
    ash, birch, *_ = players.values()
    clock.set(DAYS[1])
    challenge = ash.challenge(wins["ash"])
    birch.win(birch.ok("POST", f"challenges/{challenge['id']}/"))
    answered = ash.notices()
    rule(wins["ash"], Standing.REMOVED)
    assert (len(answered), ash.notices()) == (1, [])
    rule(wins["ash"], Standing.RANKED)
    assert ash.notices() == answered


def test_a_day_rated_by_release_2_is_corrected_too(players, wins, win_daily, clock, settle):
    rule(wins["birch"], Standing.HELD)
    clock.set(DAYS[1])
    later = [win_daily(players[name], 300 - at) for at, name in enumerate(NAMES[:3])]
    clock.set(DAYS[2])
    settle()

    def after_rulings():
        rule(later[2], Standing.REMOVED)
        settle()
        first = rating_figures()
        rule(wins["birch"], Standing.RANKED)
        settle()
        return first, rating_figures()

    before = rating_figures()
    with transaction.atomic():
        expected = after_rulings()
        transaction.set_rollback(True)
    Estimate.objects.all().delete()
    RatedEvent.objects.update(places=None)
    RatingChange.objects.update(turn=0)
    migration = importlib.import_module("snowberry.rankings.migrations.0003_correctable_ratings")
    with connection.cursor() as cursor:
        cursor.execute(migration.TURNS)
        cursor.execute(migration.ESTIMATES)
    assert (recount(), rating_figures()) == ("corrected 0.", before)
    assert after_rulings() == expected
    assert before not in expected


@pytest.fixture
def pair(db):
    return [Player.objects.create(username=name) for name in NAMES[:2]]


def race_each_other(pair, winners):
    for number, winner in enumerate(winners):
        places = {player.pk: int(at != winner) for at, player in enumerate(pair)}
        contests.rate_contest(f"duel {number}", places, timezone.now(), is_limited=True)
    contests.catch_up()
    return [ratings.skill_of(player, RatingKind.PLAY).rounded for player in pair]


@pytest.mark.parametrize("winners", [[0] * 30, [1] * 10 + [0] * 20], ids=["one way", "both ways"])
def test_two_accounts_cannot_pump_a_rating(pair, winners):
    assert race_each_other(pair, winners) == [1650, 1350]
    assert max(Rating.objects.values_list("best", flat=True)) == 1650


def test_two_honest_rivals_get_ratings_that_predict_their_races(pair):
    race_each_other(pair, [0, 0, 1, 0] * 8)
    better, worse = (ratings.skill_of(player, RatingKind.PLAY) for player in pair)
    assert skill.chance(better, worse) == pytest.approx(0.75, abs=0.05)
    assert not better.is_provisional


def test_a_recount_mends_a_rating(pair):
    right = race_each_other(pair, [0, 1])
    Rating.objects.filter(player=pair[0]).update(mu=2000)
    call_command("recount", stdout=(said := io.StringIO()))
    assert "Corrected 1 of the ratings." in said.getvalue()
    assert race_each_other(pair, []) == right


def test_a_duel_is_rated_as_the_library_would():
    model = ThurstoneMostellerFull(beta=skill.FORM, tau=skill.DRIFT, gamma=lambda *_: 1.0)
    chance = random.Random(1)
    for _ in range(50):
        both = [skill.Skill(chance.gauss(1500, 400), chance.uniform(40, 350)) for _ in range(2)]
        for share, ranks in [(1, [1, 2]), (0, [2, 1])]:
            rated = model.rate([[model.rating(*each)] for each in both], ranks=ranks)[0][0]
            assert skill.after(*both, share) == pytest.approx((rated.mu, rated.sigma))
