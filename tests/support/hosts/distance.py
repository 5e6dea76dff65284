"""A relay on loopback that makes each round trip to a server longer.

python -m tests.support.hosts.distance ADDRESS PORT MILLISECONDS listens on the same port. It stands
in for the kernel's netem, which not every machine has.
"""

import asyncio
import contextlib
import sys


async def carry(source, sink, seconds):
    loop = asyncio.get_running_loop()
    on_its_way = asyncio.Queue()

    async def deliver():
        while True:
            due, data = await on_its_way.get()
            await asyncio.sleep(due - loop.time())
            if not data:
                return sink.close()
            sink.write(data)

    delivering = asyncio.create_task(deliver())
    with contextlib.suppress(OSError):
        while data := await source.read(65536):
            on_its_way.put_nowait((loop.time() + seconds, data))
    on_its_way.put_nowait((loop.time() + seconds, b""))
    await delivering


async def relay(address, port, round_trip_ms):
    one_way = int(round_trip_ms) / 2000

    async def pass_on(near_source, near_sink):
        with contextlib.closing(near_sink), contextlib.suppress(OSError):
            far_source, far_sink = await asyncio.open_connection(address, port)
            await asyncio.gather(
                carry(near_source, far_sink, one_way), carry(far_source, near_sink, one_way)
            )

    server = await asyncio.start_server(pass_on, "127.0.0.1", port)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(relay(*sys.argv[1:]))
