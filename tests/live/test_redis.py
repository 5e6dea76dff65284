"""A site's parts on a Redis that another site uses too, or that goes silent."""

import asyncio
import contextlib
import queue
from dataclasses import replace
from urllib.parse import urlsplit

import pytest
import redis
from channels_redis.pubsub import RedisPubSubChannelLayer

from snowberry import connections
from snowberry.celery import COACH, make_app
from snowberry.platform.api.cache import ForgivingCache
from snowberry.platform.sockets.groups import CATCH_UP
from snowberry.platform.sockets.hub import Hub
from tests.support.relay import Relay

pytestmark = pytest.mark.stores


@pytest.fixture(params=["key", "database", "redis number"])
def configs(request, service, settings):
    """Two processes of one site, which reach its database by different names, and another's."""
    redis_url = service.stores.redis_url.removesuffix("/0")
    own = replace(
        settings.SNOWBERRY, database_url="postgres://127.0.0.1/club", redis_url=f"{redis_url}/1"
    )
    difference = {
        "key": {"secret_key": "another site's"},
        "database": {"database_url": "postgres://127.0.0.1/other"},
        "redis number": {"redis_url": f"{redis_url}/2"},
    }[request.param]
    return own, replace(own, database_url="postgres://localhost/club"), replace(own, **difference)


def test_a_push_reaches_only_its_own_sites_processes(configs):
    async def scenario():
        hubs = [
            Hub(RedisPubSubChannelLayer(**connections.channel_layer(each)["CONFIG"]))
            for each in configs
        ]
        heard = asyncio.Queue()
        hubs[1].listen("player.1", lambda message: message == CATCH_UP or heard.put_nowait(message))
        senders = []
        while senders.count("own") < 3:
            hubs[2].publish("player.1", {"from": "other"})
            hubs[0].publish("player.1", {"from": "own"})
            await asyncio.sleep(0.1)
            senders += [heard.get_nowait()["from"] for _ in range(heard.qsize())]
        return set(senders)

    assert asyncio.run(asyncio.wait_for(scenario(), 60)) == {"own"}


def test_the_cache_is_shared_only_within_a_site(configs):
    size = {"MAX_ENTRIES": 10}
    own, sibling, other = (
        ForgivingCache(each.redis_url, {"KEY_PREFIX": connections.site_id(each), "OPTIONS": size})
        for each in configs
    )
    own.set("tries", 1)
    assert (sibling.get("tries"), other.get("tries")) == (1, None)


def test_a_task_waits_only_for_its_own_sites_workers(configs, settings):
    def broker_of(config):
        settings.SNOWBERRY = config
        return make_app(current=False).connection_for_write()

    own, sibling, other = map(broker_of, configs)
    with own, sibling, other:
        own.SimpleQueue(COACH).put("work")
        with pytest.raises(queue.Empty):
            other.SimpleQueue(COACH).get_nowait()
        message = sibling.SimpleQueue(COACH).get(timeout=60)
        message.ack()
        assert message.payload == "work"


def test_a_worker_that_finishes_a_task_in_a_silence_has_room_for_the_next(service, settings):
    with Relay(urlsplit(service.stores.redis_url).port) as relay:
        stores = {
            "database_url": "postgres:///club",
            "redis_url": f"redis://127.0.0.1:{relay.port}",
        }
        settings.SNOWBERRY = replace(settings.SNOWBERRY, **stores)
        with make_app(current=False).connection_for_read() as broker:
            tasks = broker.SimpleQueue(COACH)
            tasks.consumer.qos(prefetch_count=1)
            tasks.put("work")
            message = tasks.get_nowait()
            relay.fall_silent()
            with contextlib.suppress(redis.TimeoutError):
                message.ack()
            relay.come_back()
            assert tasks.channel.qos.can_consume()
