"""The listener for Playwright's asynchronous API. It waits on a thread, so that routes are still answered."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager
from typing import Any, TypeVar

from .browsers import point_at
from .heard import Heard
from .listener import POINTED, Listener
from .phrases import Phrase
from .process import Json

__tracebackhide__ = True

Result = TypeVar("Result")


class AsyncListener:
    """`Listener`, with each method awaited."""

    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._thread = ThreadPoolExecutor(1)
        #: The assertions that nobody has awaited. They fail the next call, or the test's end.
        self._unawaited: list[Future[Any]] = []

    async def heard(self, until: Phrase | None = None, timeout: float | None = None) -> AsyncHeard:
        return await self._hear(lambda: self._listener.heard(until, timeout))

    async def during(
        self, action: Callable[[], Awaitable[object]], until: Phrase | None = None, timeout: float | None = None
    ) -> AsyncHeard:
        async with self.hearing(until, timeout) as heard:
            await action()
        return heard

    @asynccontextmanager
    async def hearing(self, until: Phrase | None = None, timeout: float | None = None) -> AsyncIterator[AsyncHeard]:
        # Entering and leaving the block both wait for utter, so they are done on the thread.
        with ExitStack() as block:
            heard = await self._run(lambda: block.enter_context(self._listener.hearing(until, timeout)))
            yield AsyncHeard(heard, self)
            await self._run(block.close)

    async def press(self, *keys: str) -> AsyncHeard:
        return await self._hear(lambda: self._listener.press(*keys))

    async def type(self, text: str) -> AsyncHeard:
        return await self._hear(lambda: self._listener.type(text))

    async def move(self, to: str = "next", by: str = "element") -> AsyncHeard:
        return await self._hear(lambda: self._listener.move(to, by))

    async def move_to(self, element: Any) -> AsyncHeard:
        await point_at(element)
        return await self._hear(lambda: self._listener.move_to(POINTED))

    async def activate(self, label: str | None = None) -> AsyncHeard:
        return await self._hear(lambda: self._listener.activate(label))

    async def send(self, event: Json) -> AsyncHeard:
        return await self._hear(lambda: self._listener.send(event))

    async def assert_screen(self, name: str = "screen", within: Any = None, **waiting: Any) -> None:
        part = await self._part(within)
        await self._run(lambda: self._listener.assert_screen(name, part, **waiting))

    async def assert_flow(self, name: str = "flow") -> None:
        await self._run(lambda: self._listener.assert_flow(name))

    async def assert_audit(self, within: Any = None, **waiting: Any) -> None:
        part = await self._part(within)
        await self._run(lambda: self._listener.assert_audit(part, **waiting))

    async def recording(self) -> str:
        return await self._run(self._listener.recording)

    def start(self, assertion: Callable[[], object]) -> Callable[[], Awaitable[object]]:
        """Runs an assertion on the thread, and gives a function that awaits its outcome."""
        future = self._thread.submit(assertion)
        self._unawaited.append(future)

        def outcome() -> Awaitable[object]:
            self._unawaited = [other for other in self._unawaited if other is not future]
            return asyncio.wrap_future(future)

        return outcome

    def join(self) -> None:
        """Blocks until every assertion has ended, and raises what one has."""
        unawaited, self._unawaited = self._unawaited, []
        for future in unawaited:
            future.result()

    def close(self) -> None:
        self._thread.shutdown()
        self.join()

    async def _run(self, work: Callable[[], Result]) -> Result:
        await asyncio.wrap_future(self._thread.submit(self.join))
        return await asyncio.wrap_future(self._thread.submit(work))

    async def _hear(self, work: Callable[[], Heard]) -> AsyncHeard:
        return AsyncHeard(await self._run(work), self)

    async def _part(self, within: Any) -> Any:
        if isinstance(within, str | None):
            return within
        await point_at(within)
        return POINTED


class AsyncHeard:
    """`Heard`, whose `says` and `never` are awaited, alone or in a chain. A comparison blocks."""

    def __init__(self, heard: Heard, listener: AsyncListener, *outcomes: Callable[[], Awaitable[object]]) -> None:
        self._heard = heard
        self._listener = listener
        self._outcomes = outcomes

    def says(self, *phrases: Phrase, **waiting: Any) -> AsyncHeard:
        return self._then(lambda: self._heard.says(*phrases, **waiting))

    def never(self, *phrases: Phrase, **waiting: Any) -> AsyncHeard:
        return self._then(lambda: self._heard.never(*phrases, **waiting))

    @property
    def lost(self) -> list[str]:
        return self._settled().lost

    @property
    def omissions(self) -> list[str]:
        return self._settled().omissions

    def __await__(self) -> Generator[Any, None, AsyncHeard]:
        for outcome in [outcome() for outcome in self._outcomes]:
            yield from outcome.__await__()
        return AsyncHeard(self._heard, self._listener)

    def __eq__(self, other: object) -> bool:
        return self._settled() == other

    def __contains__(self, text: object) -> bool:
        return text in self._settled()

    def __getitem__(self, index: Any) -> Any:
        return self._settled()[index]

    def __iter__(self) -> Iterator[str]:
        return iter(self._settled())

    def __len__(self) -> int:
        return len(self._settled())

    def __repr__(self) -> str:
        return repr(self._heard)

    def _then(self, assertion: Callable[[], object]) -> AsyncHeard:
        return AsyncHeard(self._heard, self._listener, *self._outcomes, self._listener.start(assertion))

    def _settled(self) -> Heard:
        self._listener.join()
        return self._heard
