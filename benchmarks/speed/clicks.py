"""A designer's click: the websocket request alone, and the whole round trip in the test host."""

import asyncio
import json
import subprocess
import time
from contextlib import asynccontextmanager
from functools import partial
from statistics import median
from typing import NamedTuple

from inputs import artboards_near
from measuring import Cost, heading, ms, row
from networks import paper_seconds

from layerweld.formats import read_design
from support.client import connected
from support.corpus import ROOT
from support.requests import (
    draw_as_a_host,
    draw_distinct,
    resize_layer,
    sample_design,
    sketch_designs,
    tiled_sample,
)
from support.serving import megabytes, serving

_ARTBOARDS = {80: 5, 200: 5, 1000: 3, 4000: 1}
_ROUNDS = 3


class _Times(NamedTuple):
    own: float  # From sending the request to having read the answer, less the host's drawing.
    whole: float


async def _analyse(client, design, draw=draw_distinct):
    drawing = 0

    def timed_draw(layers, size):
        nonlocal drawing
        drawing -= time.perf_counter()
        pngs = draw(layers, size)
        drawing += time.perf_counter()
        return pngs

    message = json.dumps({"type": "analyse", "id": 1, "design": design}).encode()
    started = time.perf_counter()
    await client.socket.send(message, text=True)
    await client.finish(1, timed_draw)
    whole = time.perf_counter() - started
    return _Times(whole - drawing, whole)


@asynccontextmanager
async def _warm_companion(home):
    """It has answered one request, for the sample."""
    with serving(home, stderr=subprocess.DEVNULL) as served:
        async with connected(served.port, served.key) as client:
            await _analyse(client, sample_design())
            yield client, served.process


async def launch(home):
    started = time.perf_counter()
    async with _warm_companion(home) as (_, process):
        return Cost(time.perf_counter() - started, megabytes(process, "VmHWM"))


async def tiled_request(home, leaves):
    async with _warm_companion(home) as (client, process):
        return Cost((await _analyse(client, tiled_sample(leaves))).own, megabytes(process, "VmHWM"))


class _Requests(NamedTuple):
    leaves: int
    first: _Times
    edited: _Times
    unchanged: _Times
    megabytes: int


async def _requests(home, file, id_):
    artboard = next(artboard for artboard in read_design(file) if artboard.id == id_)
    design, draw = sketch_designs(file)[id_], partial(draw_as_a_host, artboard)
    async with _warm_companion(home) as (client, process):
        first = await _analyse(client, design, draw)
        resize_layer(design, [*client.asked, artboard.leaves[0].layer.id][0])
        edited, unchanged = [await _analyse(client, design, draw) for _ in range(2)]
        return _Requests(len(artboard.leaves), first, edited, unchanged, megabytes(process, "VmHWM"))


def _fastest(rounds):
    return _Requests(*map(min, zip(*rounds, strict=True)))


def _lead(requests):
    return paper_seconds(requests.leaves) / requests.first.own


def _times(ratio):
    return f"{ratio:.1f}x"


_COLUMNS = {
    "Leaves": ("{:,.0f}".format, median, lambda r: r.leaves),
    "First": (ms, median, lambda r: r.first.own),
    "Paper / first": (_times, median, _lead),
    "Least": (_times, min, _lead),
    "Edited": (ms, median, lambda r: r.edited.own),
    "First / edited": (_times, median, lambda r: r.first.own / r.edited.own),
    "With drawing": (_times, median, lambda r: r.first.whole / r.edited.whole),
    "First / unchanged": (_times, median, lambda r: r.first.own / r.unchanged.own),
    "Peak": ("{:.0f} MB".format, median, lambda r: r.megabytes),
}


def request(scratch):
    """a warm companion that has not seen the artboard, then after resizing one layer, then unchanged"""
    heading(*_COLUMNS)
    for size, count in _ARTBOARDS.items():
        rounds = [asyncio.run(_requests(scratch, *board)) for board in artboards_near(size, count) * _ROUNDS]
        runs = [_fastest(rounds[board::count]) for board in range(count)]
        row(*(show(summary(map(figure, runs))) for show, summary, figure in _COLUMNS.values()))


def plugin(_):
    """from a click to the applied result, in the test hosts"""
    for host in ("figma", "sketch"):
        subprocess.run(["npx", "tsx", f"benchmarks/{host}-plugin.ts"], cwd=ROOT, check=True)
