"""Pairing on real servers. In the service, those who wait are on different web processes."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.processes import wait_for


def seek(player):
    return wait_for(lambda: player.ok("POST", "races/now/")["race"], "a rival")


def test_two_who_ask_at_once_from_two_tabs_each_are_in_one_race(site):
    players = [site.account(web=number % len(site.urls)) for number in range(2)]
    with ThreadPoolExecutor(4) as threads:
        (race_id,) = set(threads.map(seek, players * 2))
    for player in players:
        assert [(race["id"], race["size"]) for race in player.read("races/")["results"]] == [
            (race_id, 2)
        ]
