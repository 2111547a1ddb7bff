"""The command line, as whole processes."""

import asyncio
import json
from statistics import median, quantiles

import clicks
from inputs import files_by_bytes, files_by_leaves, leaf_counts, leaves_in, tiled_file
from measuring import heading, ms, row, run, seconds
from networks import paper_seconds

from layerweld.analysis import Analyser
from layerweld.export import Export, OutputFolder, PictureFinder
from layerweld.export.code import generate
from layerweld.formats import read_design
from layerweld.render import to_image
from layerweld.sample import SAMPLE
from support.corpus import DATA

_COMMANDS = {
    "group --json": None,
    "group": "grouped.sketch",
    "preview": "page.html",
    "export": "assets",
    "export --code html": "code",
}


def _each_command(scratch, files):
    """The costs of each on each file. Every run writes afresh."""
    for words, output in _COMMANDS.items():
        costs = []
        for number, file in enumerate(files):
            target = ["-o", scratch / f"{number}-{output}"] if output else []
            costs.append(run(scratch, *words.split(), file, *target))
        yield f"`{words}{' -o' if output else ''}`", costs


def start(scratch):
    """start-up"""
    heading("What", "Cost")
    row("`--help`", run(scratch, "--help", rounds=5))
    row("`serve`, to its first answer", min(asyncio.run(clicks.launch(scratch)) for _ in range(3)))


def largest_files(scratch):
    """`group --json` on the ten largest files, by leaves and by bytes"""
    heading("File", "Artboards", "Leaves", "Cost", "Paper", "Ratio")
    for file in dict.fromkeys([*files_by_leaves()[:10], *files_by_bytes()[:10]]):
        sizes = leaf_counts()[file].values()
        cost, paper = run(scratch, "group", "--json", file, rounds=3), sum(map(paper_seconds, sizes))
        name = file.name.rpartition("__")[2]
        row(
            name, f"{len(sizes):,}", f"{sum(sizes):,}", cost, f"{paper:.1f} s", f"{paper / cost.seconds:.1f}x"
        )


def every_command(scratch):
    """the sample, the median Sketch file by leaves, and the largest"""
    real = [file for file in files_by_leaves() if file.suffix == ".sketch"]
    typical, largest = real[len(real) // 2], real[0]
    heading("Command", "Sample", *(f"{leaves_in(file):,} leaves" for file in (typical, largest)))
    for name, costs in _each_command(scratch, [SAMPLE, typical, largest]):
        row(name, *costs)


def export_by_artboard(scratch):
    """grouping, assets and HTML for each labelled dev screen, in one warm process"""
    analyser = Analyser()

    def export(artboard, folder):
        files = Export(OutputFolder(folder), "screen")
        screen = files.add(PictureFinder(analyser.decide, analyser.name).survey(artboard))
        files.add_files(generate([screen], "html"))
        files.finish()

    export(read_design(SAMPLE)[0], scratch / "warm-up")
    screens = json.loads((DATA / "labels" / "dev.json").read_text())
    wanted = {(screen["file"], screen["artboard"]) for screen in screens}
    files = sorted({file for file, _ in wanted})
    artboards = (a for file in files for a in read_design(DATA / file) if (file, a.id) in wanted)
    times = [seconds(export, artboard, scratch / str(number)) for number, artboard in enumerate(artboards)]
    heading("Screens", "Median", "Nine in ten", "Slowest", "Within 0.3 s")
    row(
        len(times),
        *map(ms, (median(times), quantiles(times, n=10)[-1], max(times))),
        sum(t <= 0.3 for t in times),
    )


def growth(scratch):
    """one artboard of copies of the sample, each with shapes of its own"""
    sizes = (1, 2_000, 20_000)
    heading("Command", "2,000 leaves", "20,000 leaves", "Time", "Memory", "Time, less that of one copy")
    requests = [min(asyncio.run(clicks.tiled_request(scratch, size)) for _ in range(3)) for size in sizes]
    for name, (one, few, many) in [
        ("websocket request", requests),
        *_each_command(scratch, [tiled_file(scratch, n) for n in sizes]),
    ]:
        net = (many.seconds - one.seconds) / (few.seconds - one.seconds)
        ratios = many.seconds / few.seconds, many.megabytes / few.megabytes, net
        row(name, few, many, *(f"{ratio:.1f}x" for ratio in ratios))


def detect(scratch):
    """a real screenshot, and the sample at 3x"""
    to_image(read_design(SAMPLE)[0], scale=3).save(scratch / "large.png")
    images = min((DATA / "screenshots" / "images").iterdir()), scratch / "large.png"
    heading("Command", "Small", "Large")
    for words in ("detect --no-text", "detect"):
        row(f"`{words}`", *(run(scratch, *words.split(), image) for image in images))
