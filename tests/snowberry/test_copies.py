"""A copied win is held by itself, and a win of one's own is not."""

import json
import random

import pytest
from click.testing import CliRunner

from game import Position, format_board, parse_line
from game.words import CardMove
from snowberry.cli import main
from snowberry.coach.signals import lines_given
from snowberry.deals.models import Deal
from snowberry.demo.own_wins import own_win
from snowberry.fairplay.likeness import comes_from
from snowberry.moderation.copies import checking, endings, keeping
from snowberry.moderation.copies.stored import StoredLines
from snowberry.moderation.models import Case, Ending, Evidence, IndexPage, KnownLine
from snowberry.play.models import Game
from snowberry.play.standings import bar, unbar
from solver import solve
from tests.support.copying import disguised
from tests.support.racing import Race
from tests.support.visitors import PASSWORD

pytestmark = pytest.mark.usefixtures("seeded_deals", "unthrottled")


@pytest.fixture
def play(clock):
    def at_a_human_pace(player, game, moves):
        clock.wait(minutes=5)
        return player.act(game, *moves)

    return at_a_human_pace


@pytest.fixture
def check(workers):
    def until_done():
        while checking.check_wins.waiting.exists():
            workers("moderation.check_wins")

    return until_done


def cards(game):
    return Position.from_json(game["position"])


def printed(game, *options):
    board = format_board(cards(game))
    output = CliRunner().invoke(main, ["solve", "-", "--json", *options], input=board).stdout
    return json.loads(output)["moves"]


def standing(game):
    return Game.objects.get(pk=game["id"]).standing


def likeness(game):
    return Evidence.objects.get(case__game=game["id"], code__startswith="like")


def ask(player, game, topic):
    return player.ok("POST", f"games/{game['id']}/{topic}/", {"accept_assisted": True})


def delete(player, workers):
    player.ok("POST", "me/deletion/", {"password": PASSWORD})
    while Game.objects.filter(player__is_active=False).exists():
        workers("erase")


def test_a_disguised_copy_of_the_solver_is_held_and_wins_of_ones_own_stand(account, play, check):
    cheat, *honest = (account(name) for name in ("cheat", "ann", "bob", "cat"))
    own = [
        play(player, game := player.start_daily(), own_win(cards(game), seed))
        for seed, player in enumerate(honest)
    ]
    game = cheat.start_daily()
    line = printed(game)
    copy = play(cheat, game, disguised(cards(game), line, random.Random(1)))
    assert standing(copy) == "ranked"
    check()
    assert [standing(each) for each in (copy, *own)] == ["held", "ranked", "ranked", "ranked"]
    assert (likeness(copy).line, likeness(copy).arguments["source"]) == (" ".join(line), "command")
    assert Case.objects.count() == 1
    day = cheat.read("daily/today/")
    assert (day["ranked"], day["streak"]["current"], len(cheat.notices())) == (3, 1, 1)


@pytest.mark.parametrize("options", [["--shorten", "0.05"], ["--shortest", "60"], ["--cells", "3"]])
def test_each_mode_of_the_command_is_known_even_if_its_search_ends_later(
    options, owner, play, check, workers, monkeypatch
):
    monkeypatch.setattr(checking, "AT_FIRST", 0)
    monkeypatch.setattr(checking, "AT_LENGTH", 1_000_000)
    monkeypatch.setattr(checking, "in_idle_time", lambda search: search(lambda: False))
    game = owner.start_daily()
    Deal.objects.update(line="")
    copy = play(owner, game, printed(game, *options))
    check()
    workers("search_at_length")
    check()
    assert (standing(copy), likeness(copy).arguments["percent"]) == ("held", 100)


def test_the_commands_line_after_an_opening_of_ones_own_counts(owner, play, check):
    game = owner.start_daily()
    game = owner.act(game, *own_win(cards(game), 1)[:6])
    copy = play(owner, game, printed(game))
    check()
    assert (standing(copy), likeness(copy).line.split()) == ("held", copy["line"])


def test_a_chain_of_hints_counts_after_its_account_is_deleted(account, play, check, workers):
    scout, cheat = account("scout"), account("cheat")
    game = scout.start_daily()
    game = scout.act(game, *own_win(cards(game), 3)[:14])
    for _ in range(6):
        game = scout.act(game, ask(scout, game, "hint")["move"])
    line = KnownLine.objects.filter(origin="hint").last().moves.split()
    assert line[:20] == game["line"]
    delete(scout, workers)
    copy = play(cheat, cheat.start_daily(), line)
    check()
    assert (standing(copy), likeness(copy).arguments["source"]) == ("held", "hint")


def test_the_line_of_a_resigned_games_review_counts(account, play, check, coach_works):
    scout, cheat = account("scout"), account("cheat")
    game = scout.start_daily()
    game = scout.resign(scout.act(game, *own_win(cards(game), 4)[:18]))
    ask(scout, game, "review")
    coach_works()
    line = game["line"] + ask(scout, game, "review")["winning_line"]
    copy = play(cheat, cheat.start_daily(), line)
    check()
    assert (standing(copy), likeness(copy).arguments["source"]) == ("held", "review")


def test_a_line_that_was_given_after_a_win_says_nothing_of_it(owner, stranger, play, check):
    game = owner.start_daily()
    line = own_win(cards(game), 5)
    win = play(owner, game, line)
    ask(stranger, stranger.act(stranger.start_daily(), *line[:-2]), "hint")
    check()
    KnownLine.objects.update(is_waiting=True)
    checking.check_wins(Game.objects.get(pk=win["id"]).deal_id)
    assert (standing(win), Case.objects.count()) == ("ranked", 0)


def test_of_two_alike_the_earlier_stands(owner, stranger, play, check):
    later, earlier = owner.start_daily(), stranger.start_daily()
    line = own_win(cards(earlier), 6)
    play(stranger, earlier, line)
    play(owner, later, disguised(cards(later), line, random.Random(2)))
    check()
    assert (standing(earlier), standing(later)) == ("ranked", "held")
    assert str(likeness(later).other_game_id) == earlier["id"]


def test_a_deleted_accounts_win_counts_and_keeps_no_name(owner, stranger, play, check, workers):
    game = stranger.start_daily()
    line = own_win(cards(game), 7)
    play(stranger, game, line)
    delete(stranger, workers)
    copy = play(owner, owner.start_daily(), line)
    check()
    assert (standing(copy), likeness(copy).other_game_id) == ("held", None)
    assert list(KnownLine.objects.filter(origin="win", game=None).values_list("moves")) == [("",)]


def test_a_copy_is_held_in_a_race_and_in_a_climb(owner, stranger, clock, play, check):
    race = Race(owner, stranger)
    race.send(owner, "start")
    clock.wait(seconds=20)
    own, copied = race.game(owner), race.game(stranger)
    clock.wait(minutes=1)
    owner.act(own, *(line := own_win(cards(own), 8)))
    stranger.act(copied, *line)
    rung = owner.ok("POST", "climbs/")["game"]
    play(owner, rung, printed(rung))
    check()
    assert [standing(each) for each in (own, copied, rung)] == ["ranked", "held", "held"]


def until_unrecognised(start, line):
    trail = start.trail(parse_line(" ".join(line)))
    count = next(count for count, late in enumerate(trail) if not comes_from(late, start))
    return line[:count], trail[count]


@pytest.mark.parametrize(("asked_first", "outcome"), [(False, "held"), (True, "ranked")])
def test_an_ending_from_the_analysis_of_a_late_position_counts(
    asked_first, outcome, owner, stranger, guest, clock, play, check, monkeypatch
):
    monkeypatch.setattr(endings, "FEWEST_TO_HOLD", 8)
    start = cards(stranger.start_daily())
    openings = (until_unrecognised(start, own_win(start, seed)) for seed in range(10))
    line, late = max(openings, key=lambda opening: solve(opening[1]).length)
    game = None if asked_first else owner.start_daily()
    typed = Position(late.columns[::-1], late.cells[::-1], late.home)
    answer = guest.ok("POST", "analysis/", {"board": format_board(typed)})
    ending = parse_line(" ".join(answer["line"]))
    for move in map(CardMove.of, typed.trail(ending), ending):
        line.append(str(move.on(late)))
        late = late.play(move.on(late))
    clock.wait(minutes=1)
    copy = play(owner, game or owner.start_daily(), line)
    check()
    assert (standing(copy), likeness(copy).arguments["source"]) == (outcome, "analysis")


def test_checking_twice_or_in_two_workers_changes_nothing(owner, play, check):
    game = owner.start_daily()
    play(owner, game, printed(game))
    number = Game.objects.get().deal_id
    overtaken = StoredLines(number)
    check()

    def state():
        tables = (KnownLine, IndexPage, Case, Evidence)
        return [list(each.objects.order_by("pk").values()) for each in tables], owner.notices()

    before = state()
    line = KnownLine.objects.get(origin="win")
    line.place = None
    overtaken.enter(line, [])
    overtaken.save()
    KnownLine.objects.update(is_waiting=True)
    while checking.check_wins(number):
        pass
    assert state() == before


def test_a_copy_that_was_made_under_a_bar_is_held_once_it_would_rank(owner, play, check, workers):
    game = owner.start_daily()
    player_id = owner.read("me/")["id"]
    bar(player_id)
    copy = play(owner, game, printed(game))
    check()
    assert standing(copy) == "removed"
    unbar(player_id)
    workers("check_again")
    check()
    assert standing(copy) == "held"


def test_a_line_that_cannot_be_played_stops_no_check(owner, play, check):
    game = owner.start_daily()
    lines_given.send(None, deal=Game.objects.get().deal, origin="review", lines=["a1"])
    copy = play(owner, game, printed(game))
    check()
    assert standing(copy) == "held"


def test_lines_are_kept_only_of_ranked_deals_and_only_for_days(owner, guest, clock, play, check):
    casual = guest.deal()
    ask(guest, casual, "hint")
    guest.win(casual)
    assert not KnownLine.objects.exists()
    owner.win(owner.start_daily())
    guest.ok("POST", "analysis/", {"board": format_board(cards(casual))})
    check()
    for days, is_kept in [(2, True), (2, False)]:
        clock.wait(days=days)
        keeping.forget_lines()
        assert [each.objects.exists() for each in (KnownLine, IndexPage, Ending)] == [is_kept] * 3
