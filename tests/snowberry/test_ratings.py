import pytest
from django.utils import timezone

from snowberry.players.models import Player
from snowberry.rankings import fields, ratings
from snowberry.rankings.models import Kind
from snowberry.rankings.skill import Skill, chance, opponent_for


@pytest.fixture
def field(db):
    return [Player.objects.create(username=name) for name in ("ash", "birch", "cedar", "doum")]


def shown(players, kind=Kind.PLAY):
    return [ratings.skill_of(player, kind).shown for player in players]


def test_a_field_is_rated_once_in_its_finishing_order(field, workers):
    places = dict(zip([player.pk for player in field], [1, 2, 3, 3], strict=True))
    for _ in range(2):
        fields.rate_field("race 1", places, timezone.now())
        workers("rankings")
    first, second, third, fourth = shown(field)
    assert first > second > 1500 > third == fourth
    assert [len(ratings.history_of(player, Kind.PLAY)) for player in field] == [1] * 4


def test_a_puzzle_loses_what_its_solver_gains_and_only_once(owner):
    player = Player.objects.get()
    puzzle = ratings.rate_puzzle(player, "puzzle 1", Skill(), solved=True, at=timezone.now())
    again = ratings.rate_puzzle(player, "puzzle 1", puzzle, solved=True, at=timezone.now())
    (solver,) = shown([player], Kind.PUZZLE)
    assert (again, shown([player])) == (puzzle, [1500])
    assert solver - 1500 == 1500 - puzzle.shown > 0
    download = owner.read("me/games.json")
    assert [(each["kind"], each["results"]) for each in download["ratings"]] == [("puzzle", 1)]
    assert [each["after"] for each in download["rating_changes"]] == [solver]


def test_an_opponent_can_be_picked_for_a_chance_of_success():
    skill = Skill(1700, 120)
    assert chance(skill, Skill(opponent_for(skill, 0.7), 0)) == pytest.approx(0.7)
