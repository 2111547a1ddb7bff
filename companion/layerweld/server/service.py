"""Answers requests. All the work is done on threads, so that the event loop stays free to hear a cancel."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol, TypeVar, TypeVarTuple

from msgspec.structs import replace

from layerweld import edits
from layerweld.analysis import Analyser
from layerweld.design import Artboard
from layerweld.grouping import CONFIDENT, DOUBTFUL
from layerweld.grouping.bitmaps import BITMAP_SIZE, Bitmaps
from layerweld.server import designs, teaching
from layerweld.server.bitmap_cache import BitmapCache, Collection
from layerweld.server.comparison import compare
from layerweld.server.exports import plan_export
from layerweld.server.protocol import (
    Analyse,
    Answer,
    Compare,
    Correction,
    Export,
    Forget,
    Plan,
    Rebuild,
    Reject,
    Remove,
    Request,
    Result,
    Stage,
    Steps,
    Taste,
    Taught,
    Teach,
)
from layerweld.server.rebuilds import rebuild
from layerweld.server.results import result
from layerweld.taste.learner import Learner

_Value = TypeVar("_Value")
_Arguments = TypeVarTuple("_Arguments")


class Plugin(Protocol):
    """The sender of one request."""

    async def report(self, stage: Stage) -> None: ...

    def draw(self, layers: list[str], size: int) -> AsyncIterator[dict[str, bytes]]:
        """Batches of PNGs, by layer id."""


class Service:
    def __init__(self, analyser: Analyser) -> None:
        self._analyser = analyser
        self._learner = Learner(analyser.grouper)
        self._bitmaps = BitmapCache()
        # Two, so that a small request need not wait for a huge one. More would only share the GIL.
        self._threads = ThreadPoolExecutor(2, "layerweld-work")

    async def answer(self, request: Request, plugin: Plugin) -> Answer:
        match request:
            case Analyse():
                return await self._analyse(request, plugin)
            case Plan():
                return await self._work(_plan, request)
            case Compare():
                return await self._work(compare, request)
            case Export():
                return await self._work(plan_export, request, self._analyser, self._bitmaps)
            case Rebuild():
                return await self._work(rebuild, request)
            case Teach():
                return await self._teach(request, plugin)
            case Taste():
                return await self._work(teaching.manage, request, self._learner)
            case Remove() | Reject() | Forget():
                return await self._work(_steps, request)

    async def _analyse(self, request: Analyse, plugin: Plugin) -> Result:
        artboard, bitmaps = await self._look(request, plugin)
        await plugin.report("grouping")
        return await self._work(self._decide, request, artboard, bitmaps)

    async def _teach(self, request: Teach, plugin: Plugin) -> Taught:
        if not await self._work(teaching.is_learning):
            return Taught(request.id, enabled=False, correction=None)
        return await self._work(teaching.teach, request, *await self._look(request, plugin))

    async def _look(self, request: Analyse | Teach, plugin: Plugin) -> tuple[Artboard, Bitmaps]:
        await plugin.report("reading")
        artboard, collection = await self._work(self._read, request)
        if collection.missing:
            async for batch in plugin.draw(collection.missing, BITMAP_SIZE):
                await self._work(collection.add, batch)
            collection.give_up_on_the_rest()
        return artboard, collection.bitmaps

    def _read(self, request: Analyse | Teach) -> tuple[Artboard, Collection]:
        artboard = designs.read(request.design)
        return artboard, Collection(artboard, self._bitmaps)

    def _decide(self, request: Analyse, artboard: Artboard, bitmaps: Bitmaps) -> Result:
        floor = DOUBTFUL if request.doubtful else CONFIDENT
        adapted = self._learner.adapted()
        decisions = self._analyser.decide(artboard, bitmaps, designs.options_of(request), floor, adapted)
        if request.read_only:
            decisions = [replace(decision, step=None) for decision in decisions]
        return replace(result(request.id, artboard, decisions, CONFIDENT), adapted=adapted is not None)

    async def _work(self, function: Callable[[*_Arguments], _Value], *arguments: *_Arguments) -> _Value:
        return await asyncio.get_running_loop().run_in_executor(self._threads, function, *arguments)


def _plan(request: Plan) -> Result:
    artboard = designs.read(request.design)
    groups = designs.corrected_groups(artboard, request.groups)
    return result(
        request.id, artboard, edits.plan(artboard, groups, designs.options_of(request)), threshold=0
    )


def _steps(request: Remove | Reject | Forget) -> Steps:
    artboard = designs.read(request.design)
    match request:
        case Remove():
            scope, marks_only = frozenset(request.selection), frozenset(request.marks_only)
            return Steps(request.id, edits.plan_removal(artboard, scope, marks_only))
        case Reject():
            rejected, accepted = (
                designs.corrected_groups(artboard, [Correction(layers) for layers in groups])
                for groups in (request.groups, request.accepted)
            )
            return Steps(request.id, edits.plan_rejection(artboard, rejected, accepted))
        case Forget():
            return Steps(request.id, [edits.plan_forgetting(artboard)])
