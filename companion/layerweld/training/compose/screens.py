"""Whole screens for phones, the web and desktop apps, and symbol masters."""

from layerweld.training.compose.arranging import aligned, box, in_column, moved
from layerweld.training.compose.backdrops import backdrop
from layerweld.training.compose.blocks import BLOCKS, listing, status_bar, tab_bar, top_bar
from layerweld.training.compose.controls import CONTROLS, padded
from layerweld.training.compose.icons import icon, logo, plated_icon
from layerweld.training.compose.scenery import illustration
from layerweld.training.compose.studio import Studio
from layerweld.training.pieces import Pieces, Screen, bounds, changed


def compose_screen(s: Studio) -> Screen:
    if s.chance(0.08):
        return _master(s)
    is_phone = s.chance(0.6)
    width = s.pick(320, 360, 375, 375, 414) if is_phone else s.pick(768, 1024, 1280, 1440)
    sidebar = listing(s, 220) if not is_phone and s.chance(0.3) else []
    room = width - (260 if sidebar else 0)
    head = [status_bar(s, room)] if is_phone and s.chance(0.4) else []
    head += [top_bar(s, room)] if s.chance(0.7) else []
    foot = [tab_bar(s, room)] if is_phone and s.chance(0.3) else []
    blocks = in_column([*head, *_body(s, room), *foot], s.size(8, 50), 0.5)
    content = s.stacked([moved(s.stacked(blocks), width - room / 2, 0), sidebar and moved(sidebar, 0, 60)])
    canvas = box(width, max(bounds(content).y1, width * (1.78 if is_phone else 0.6)))
    behind = s.rectangle(canvas, s.paper, "plate") if s.chance(0.4) else []
    if s.chance(0.2):
        part = box(width, canvas.height * s.pick(1, s.between(0.2, 0.6))).grown(s.pick(0, 0, width / 20))
        artwork = backdrop(s, bounds(aligned(s.rectangle(part, s.paper), canvas, 0.5, s.pick(0, 0, 1))))
        behind = changed(behind, ignored=True) + artwork
    elif s.chance(0.15):  # Plain bands, which CSS draws.
        tops = sorted(s.between(0, canvas.height) for _ in range(s.count(1, 4)))
        bands = [s.rectangle(canvas._replace(y0=top), s.pick(s.faint, s.paper, s.accent)) for top in tops]
        behind = s.folder(behind + s.stacked(bands), "backdrop", 0.5)
    if s.chance(0.12):
        content += aligned(plated_icon(s, 56), canvas.grown(-18), 1, s.between(0.8, 1))
    if s.chance(0.1):
        dialog = padded(s, s.pick(*BLOCKS)(s, min(width - 70, 480)), 16, 20)
        shade = s.rectangle(canvas, s.ink._replace(alpha=0.5), "plate")
        content += s.folder(shade + aligned(dialog, canvas, 0.5, s.rng.random()), "item")
    return Screen(behind + content, canvas)


def _body(s: Studio, width: float) -> list[Pieces]:
    blocks: list[Pieces] = []
    wanted = s.size(12, 130)
    while sum(map(len, blocks)) < wanted:
        if width > 700 and s.chance(0.4):
            blocks.append(s.row([s.pick(*BLOCKS)(s, width / 2 - 30) for _ in range(2)], 40, 0))
        else:
            blocks.append(s.pick(*BLOCKS)(s, width - s.pick(0, 32)))
    return blocks


def _master(s: Studio) -> Screen:
    pieces = s.one_of(
        icon, icon, icon, logo, illustration, *[s.pick(*CONTROLS)] * 2, lambda s: s.pick(*BLOCKS)(s, 375)
    )
    extent = bounds(pieces)
    margin = min(extent.width, extent.height) * s.pick(0, 0.1, s.between(0, 0.6))
    canvas = box(extent.width + 2 * margin, extent.height + 2 * margin)
    return Screen(aligned(pieces, canvas), canvas)
