"""Doing one thing for many sockets at once."""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from typing import Generic, TypeVar

from snowberry.platform.sockets.hub import spawn
from snowberry.platform.sockets.threads import on

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

APART_SECONDS = 0.025
MOST_ITEMS = 200


class Batcher(Generic[Item, Outcome]):
    """Gathers what sockets ask for, and has `work` do all of it in one call on a thread.

    A statement for ten rows costs little more than one for a single row. On a quiet server a batch
    starts at once. On a busy one batches keep their distance, and grow instead.
    """

    def __init__(
        self, threads: Executor, work: Callable[[Sequence[Item]], Sequence[Outcome]]
    ) -> None:
        self._threads, self._work = threads, work
        self._waiting: list[tuple[Item, asyncio.Future[Outcome]]] = []
        self._is_running = False
        self._next_at = 0.0

    async def join(self, item: Item) -> Outcome:
        result: asyncio.Future[Outcome] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, result))
        if not self._is_running:
            self._is_running = True
            spawn(self._run())
        return await result

    async def _run(self) -> None:
        try:
            while self._waiting:
                if len(self._waiting) < MOST_ITEMS:
                    await asyncio.sleep(self._next_at - time.monotonic())
                self._next_at = time.monotonic() + APART_SECONDS
                taken, self._waiting = self._waiting[:MOST_ITEMS], self._waiting[MOST_ITEMS:]
                await self._serve(taken)
        finally:
            self._is_running = False

    async def _serve(self, taken: list[tuple[Item, asyncio.Future[Outcome]]]) -> None:
        try:
            results = await on(self._threads, self._work, [item for item, _ in taken])
        except Exception as error:
            for _, future in taken:
                if not future.cancelled():
                    future.set_exception(error)
        else:
            for (_, future), result in zip(taken, results, strict=True):
                if not future.cancelled():
                    future.set_result(result)
