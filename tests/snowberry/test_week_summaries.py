from uuid import UUID

from snowberry.play.models import Standing
from snowberry.play.standings import overrule
from snowberry.progress import summaries
from snowberry.progress.models import SummedWeek

TWO_GAMES = "In the week of 22 March you played 2 games, and won 1."


def send():
    while summaries.send_summaries():
        pass


def summaries_of(player):
    notices = player.read("inbox/")["results"]
    return [notice["text"] for notice in notices if notice["code"] == "week_summary"]


def test_those_who_played_are_told_once_when_the_week_is_over_everywhere(owner, stranger, clock):
    owner.win(owner.deal("1"))
    owner.resign(owner.act(owner.ok("POST", "games/", {"deal": "2", "cells": 3}), "1a"))
    clock.set("2027-03-29T11:00")
    send()
    assert summaries_of(owner) == []
    clock.set("2027-03-29T15:00")
    send()
    SummedWeek.objects.all().delete()  # As if a second worker had begun from the same place.
    send()
    clock.wait(weeks=1)
    send()
    assert (summaries_of(owner), summaries_of(stranger)) == ([TWO_GAMES], [])


def test_the_week_is_the_players_own(owner, stranger, clock):
    owner.ok("PATCH", "me/", {"zone": "America/Los_Angeles"})
    clock.set("2027-03-29T03:00")
    for player in (owner, stranger):
        player.win(player.deal())
    clock.set("2027-03-29T15:00")
    send()
    assert (len(summaries_of(owner)), summaries_of(stranger)) == (1, [])


def test_each_piece_goes_on_from_the_last(account, clock, monkeypatch):
    players = [account(name) for name in ("ann", "bob", "cyril")]
    for player in players:
        player.resign(player.act(player.deal(), "1a"))
    monkeypatch.setattr(summaries, "_PLAYERS_A_READ", 2)
    monkeypatch.setattr("snowberry.platform.jobs.PIECE_SECONDS", 0)
    clock.wait(weeks=1)
    for has_more, told in [(True, [1, 1, 0]), (False, [1, 1, 1])]:
        assert summaries.send_summaries() == has_more
        assert [len(summaries_of(player)) for player in players] == told


def test_a_ruling_corrects_a_summary_that_was_sent(owner, win_daily, clock, workers):
    won = win_daily(owner)
    owner.win(owner.deal())
    clock.wait(weeks=1)
    send()
    for ruling, games in [
        (Standing.REMOVED, "1 game, and won 1"),
        (Standing.RANKED, "2 games, and won 2"),
    ]:
        overrule(UUID(won["id"]), ruling)
        workers("correct_summary")
        assert games in summaries_of(owner)[0]
