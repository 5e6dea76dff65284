"""A small form of `benchmarks/hosts.py`, which also says how long each recovery takes."""

import pytest

from tests.support.hosts import network
from tests.support.hosts.cutting import cut_off_in_a_win
from tests.support.hosts.playing import Playing
from tests.support.hosts.site import SiteOnHosts

pytestmark = [pytest.mark.stores, pytest.mark.proxies]


@pytest.fixture
def playing(tmp_path):
    # No installing gives a machine this right, so it is skipped even where nothing else may be.
    if not network.can_be_made():
        pytest.skip("This user cannot make network namespaces.")
    with SiteOnHosts(tmp_path, web_hosts=2, worker_hosts=1) as site, Playing(site, 2) as playing:
        playing.begin()
        playing.wait_until_shown(playing.make_news())
        yield playing


def test_play_outlives_a_cut_off_host_a_silent_redis_and_a_restart(playing):
    site = playing.site
    cut_off_in_a_win(playing, playing.start_daily())
    with site.redis_silent():
        playing.dailies[0].win()
        playing.wait_until_shown(playing.make_news())
    site.far.reconnect()

    playing.racers[0].win()
    playing.answers[0].win()
    site.restart_web(0)
    playing.wait_until_shown(playing.make_news())

    playing.finish()
    assert (playing.games_with_a_wrong_log(), playing.refusals()) == ([], [])
    assert {name: counts for name, counts in playing.settled().items() if len({*counts}) > 1} == {}
    assert playing.corrections() == []
