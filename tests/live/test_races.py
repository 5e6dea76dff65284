"""A race on real servers. In the service, its players are on different web processes."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from threading import Barrier

from tests.support.racing import Race, short_line
from tests.support.visitors import hear, tell


def at_once(*steps):
    barrier = Barrier(len(steps))

    def run(step):
        barrier.wait()
        return step()

    with ThreadPoolExecutor(len(steps)) as threads:
        return list(threads.map(run, steps))


def players_on(site, count):
    return [site.account(web=number % len(site.urls)) for number in range(count)]


def test_joining_starting_dealing_finishing_and_a_rematch_at_once_each_give_one_result(site):
    players = host, *others = players_on(site, 4)
    race = Race(host)

    def each(step, among=players):
        return at_once(*(lambda player=player: step(player) for player in among))

    each(lambda player: race.send(player, "join"), others * 2)
    started = each(lambda player: race.send(player, "start"), [host] * 2)
    assert [(one["starts_at"], one["size"]) for one in started] == [
        (started[0]["starts_at"], 4)
    ] * 2
    race.began_ago(site)
    games = each(race.game, players * 2)
    assert games[:4] == games[4:]
    own = {player: (game, *short_line(game)) for player, game in zip(players, games, strict=False)}
    each(lambda player: player.act(*own[player]))

    # Nobody has read the race since, and no worker looks at it before its time limit.
    entries = f"races_entry WHERE race_id = '{race.id.replace('-', '')}'"
    stored = site.sql(f"SELECT rank, elapsed_ms FROM {entries} ORDER BY elapsed_ms")
    assert [rank for rank, _ in stored] == [
        1 + sum(other < ms for _, other in stored) for _, ms in stored
    ]
    assert [player.read("me/stats/")["played"] for player in players] == [1] * 4
    rematches = each(lambda player: race.send(player, "rematch"))
    assert {(one["id"], one["size"]) for one in rematches} == {(race.read()["rematch"], 4)}


def test_sockets_bring_the_cards_a_rivals_progress_and_the_results(site):
    host, rival = site.account(), site.visitor(web=-1)
    race = Race(host, rival, deals=2)
    own, theirs, television = (each.socket(race.path) for each in (host, rival, site.visitor()))
    race.send(host, "start")
    race.began_ago(site)
    race.send(rival, "join")  # Any push has the moved times read.
    game = hear(own, "race", lambda frame: frame["game"])["game"]
    assert hear(theirs, "race", lambda frame: frame["game"])["game"]["start"] == game["start"]

    table, line = host.socket(f"games/{game['id']}/"), short_line(game)
    tell(table, game, *line[:-1])
    game = hear(table, "ack")["game"]
    home = sum(game["position"]["home"].values())
    seen = hear(theirs, "race", lambda frame: frame["players"][0]["cards_home"] == home)
    assert game["id"] not in str(seen)
    tell(table, game, line[-1])
    hear(own, "race", lambda frame: frame["game"]["id"] != game["id"])
    for player in (host, rival):
        race.send(player, "leave")
    for socket, viewer in [(own, host), (television, site.visitor())]:
        last = hear(socket, "race", lambda frame: frame["finished_at"])
        fresh = race.read(viewer)
        for each in (last, fresh):  # A worker may shorten par meanwhile.
            each["game"] = each["game"] and each["game"]["id"]
        assert last == fresh | {"type": "race"}


def test_a_host_who_has_gone_gives_way_and_sooner_in_a_rematch(site):
    host, rival = site.account(), site.account(web=-1)
    race = Race(host, rival)
    race.send(host, "start")
    race.began_ago(site)
    for player in (host, rival):
        race.resign(player)
    again = race.send(rival, "rematch")
    assert again["host"] == host.name

    row = f"id = '{again['id'].replace('-', '')}'"
    ((seen_at,),) = site.sql(f"SELECT host_seen_at FROM races_race WHERE {row}")
    seen_at = datetime.fromisoformat(str(seen_at)).replace(tzinfo=UTC) - timedelta(seconds=20)
    site.sql(f"UPDATE races_race SET host_seen_at = '{seen_at:%F %T.%f}' WHERE {row}")
    hear(rival.socket(f"races/{again['id']}/"), "race", lambda frame: frame["you"]["is_host"])
    assert rival.ok("POST", f"races/{again['id']}/start/")["state"] == "countdown"
