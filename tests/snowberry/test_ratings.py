import pytest
from django.utils import timezone

from snowberry.daily.rating import rate_days
from snowberry.players.actions import adopt_guest, delete_player, make_guest
from snowberry.players.models import Player
from snowberry.rankings import contests, estimates, ratings
from snowberry.rankings.models import Rating, RatingChange, RatingKind
from snowberry.rankings.skill import Skill, after, chance, opponent_for
from tests.support.jobs import finish
from tests.support.strengths import Club


@pytest.fixture
def field(db):
    return [Player.objects.create(username=name) for name in ("ash", "birch", "cedar", "doum")]


def shown(players, kind=RatingKind.PLAY):
    return [ratings.skill_of(player, kind).rounded for player in players]


def test_a_field_is_rated_once_in_its_finishing_order(field, workers):
    places = dict(zip([player.pk for player in field], [1, 2, 3, 3], strict=True))
    for _ in range(2):
        contests.rate_contest("duel 1", places, timezone.now())
        workers("rankings")
    first, second, third, fourth = shown(field)
    assert first > second > 1500 > third == fourth
    assert [len(ratings.history_of(player, RatingKind.PLAY)) for player in field] == [1] * 4


def test_a_puzzle_loses_what_its_solver_gains_and_only_once(owner):
    player = Player.objects.get()
    puzzle = ratings.rate_puzzle(player, "puzzle 1", Skill(), solved=True, at=timezone.now())
    again = ratings.rate_puzzle(player, "puzzle 1", puzzle, solved=True, at=timezone.now())
    (solver,) = shown([player], RatingKind.PUZZLE)
    assert (again, shown([player])) == (puzzle, [1500])
    assert solver - 1500 == 1500 - puzzle.rounded > 0
    download = owner.read("me/games.json")
    assert [(each["kind"], each["results"]) for each in download["ratings"]] == [("puzzle", 1)]
    assert [each["after"] for each in download["rating_changes"]] == [solver]


def test_the_best_rating_is_the_highest_that_was_not_provisional(field):
    for number, solved in enumerate([True] * 4 + [False, True] * 6 + [False] * 3):
        puzzle = Skill(1500, 50)
        ratings.rate_puzzle(field[0], f"puzzle {number}", puzzle, solved=solved, at=timezone.now())
    history, rating = ratings.history_of(field[0], RatingKind.PUZZLE), Rating.objects.get()
    assert rating.best == max(each.value for each in history if not each.provisional)
    assert history[-1].value < rating.best < max(each.value for each in history)
    assert rating.results == len(history) == 19


def test_an_opponent_can_be_picked_for_a_chance_of_success():
    skill = Skill(1700, 120)
    assert chance(skill, Skill(opponent_for(skill, 0.7), 0)) == pytest.approx(0.7)


@pytest.fixture
def close_day(clock):
    def close():
        clock.wait(days=1, hours=1)
        finish(rate_days)

    return close


def test_a_closed_day_rates_wins_by_time_and_all_else_as_not_finishing(
    account, win_daily, close_day, workers
):
    names = ("quick", "slow", "leaver", "helped", "held", "absent")
    quick, slow, leaver, helped, held, absent = players = list(map(account, names))
    win_daily(quick, 100), win_daily(slow, 300), win_daily(held, 1)
    leaver.start_daily()
    helped.ok("POST", f"games/{helped.start_daily()['id']}/hint/", {"accept_assisted": True})
    workers("coach")
    assert win_daily(helped, 60)["standing"] == "assisted"
    rate_days()
    assert quick.read("daily/today/")["rating"] is None

    close_day()
    seen = [player.read("daily/2027-03-24/")["rating"] for player in players]
    changes = [rating["change"] for rating in seen[:4]]
    assert changes[0] > changes[1] > 0 > changes[2] == changes[3]
    assert (seen[0]["provisional"], seen[4:]) == (True, [None, None])
    assert quick.read("daily/today/")["rating"] == seen[0]
    assert absent.read("daily/today/")["rating"] is None


def test_days_from_before_an_upgrade_are_rated_in_order_and_in_one_turn(
    owner, stranger, win_daily, clock, close_day, workers
):
    for owners_time in (100, 300, 100):
        win_daily(owner, owners_time), win_daily(stranger, 200)
        clock.wait(days=1)
    clock.wait(hours=1, minutes=1)
    rate_days.ask()
    workers("rate_days")
    history = owner.read("players/owner/")["rating"]["history"]
    close_day()
    assert owner.read("players/owner/")["rating"]["history"] == history
    assert [each["at"][:10] for each in history] == ["2027-03-24", "2027-03-25", "2027-03-26"]
    assert [each["change"] > 0 for each in history] == [True, False, True]


def test_a_failure_halfway_changes_no_outcome(field, workers, monkeypatch):
    monkeypatch.setattr(contests, "BATCH_PLAYERS", 1)
    contests.rate_contest("duel 1", {each.pk: at for at, each in enumerate(field)}, timezone.now())
    rate = estimates.rate

    def die_after_writing(event, entries):
        rate(event, entries)
        if entries[0][0] == field[2].pk:
            raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):  # noqa: PT012
        patch.setattr(estimates, "rate", die_after_writing)
        contests.catch_up()
    assert [rating == 1500 for rating in shown(field)] == [False, False, True, True]
    workers("rankings")
    expected = [after(Skill(), Skill(), share).rounded for share in (1, 2 / 3, 1 / 3, 0)]
    assert shown(field) == expected


def test_a_player_deleted_while_waiting_to_be_rated_is_passed_over(field, workers):
    contests.rate_contest("duel 1", {each.pk: at for at, each in enumerate(field)}, timezone.now())
    delete_player(field[0])
    workers("rankings")
    assert Rating.objects.count() == 3
    delete_player(field[1])
    assert (Rating.objects.count(), RatingChange.objects.count()) == (2, 2)


@pytest.mark.parametrize("places", [[1], [5, 5, 5]])
def test_a_field_without_an_order_rates_nobody(field, workers, places):
    by_id = dict(zip([player.pk for player in field], places, strict=False))
    contests.rate_contest("duel 1", by_id, timezone.now())
    workers("rankings")
    assert not Rating.objects.exists()


def test_a_guests_rating_follows_them_unless_the_account_has_its_own(field):
    for number, solved in enumerate([True, False]):
        guest = make_guest()
        ratings.rate_puzzle(guest, f"puzzle {number}", Skill(), solved=solved, at=timezone.now())
        adopt_guest(guest, field[0])
        (change,) = ratings.history_of(field[0], RatingKind.PUZZLE)
        assert shown(field[:1], RatingKind.PUZZLE) == [change.value]
        assert change.change > 0


def test_ratings_recover_the_known_strengths_of_simulated_players(db):
    club = Club(40, seed=1)
    names = [f"sim {number}" for number in range(40)]
    players = Player.objects.bulk_create(Player(username=name, skeleton=name) for name in names)
    ids, found = [player.pk for player in players], []
    for day in range(30):
        places = {ids[at]: place for at, place in club.play_day().items()}
        contests.rate_contest(f"day {day}", places, timezone.now())
        contests.catch_up()
        found.append(club.recovery(list(ratings.skills_of(ids, RatingKind.PLAY).values())))
    assert (found[4].provisional, found[-1].provisional) == (1, 0)
    assert found[-1].correlation > 0.93
    assert found[-1].error < 90
    assert found[-1].within_two_sigma >= 0.95
