"""The one way from an artboard to decisions, for the command line, the companion and export."""

from collections.abc import Hashable, Sequence
from pathlib import Path
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from layerweld.design import Artboard, Placed
from layerweld.edits import DEFAULTS, Decision, Options, choose, plan, undone
from layerweld.grouping import CONFIDENT, Device, Grouper
from layerweld.grouping.bitmaps import BITMAP_SIZE, Bitmap, Bitmaps, bitmaps_wanted_for, wanted_bitmaps
from layerweld.naming.nameless import nameless_icons
from layerweld.naming.pictures import Leaves, PictureNamer
from layerweld.render import draw_elements

_drawn: WeakKeyDictionary[object, dict[Hashable, Bitmap | None]] = WeakKeyDictionary()


class Analyser:
    """Safe to call from several threads."""

    def __init__(self, model: Path | None = None, device: Device = "auto") -> None:
        self.grouper = Grouper(model, device)
        self._namer = PictureNamer()

    def decide(
        self,
        artboard: Artboard,
        bitmaps: Bitmaps | None = None,
        options: Options = DEFAULTS,
        min_confidence: float = CONFIDENT,
        grouper: Grouper | None = None,
    ) -> list[Decision]:
        """One decision for each group, back to front. Without a host's `bitmaps`, it draws its own."""
        if bitmaps is None:
            bitmaps = draw_bitmaps(artboard)
        # The network never sees our own edits, so a second run finds the same groups and changes nothing.
        found = (grouper or self.grouper).group(undone(artboard), bitmaps, min_confidence)
        groups = choose(artboard, found, options.scope)
        nameless = nameless_icons(artboard, groups)
        names = dict(zip(nameless, self.name(artboard, list(nameless.values()), bitmaps), strict=True))
        return plan(artboard, [replace(g, name=names.get(g, g.name)) for g in groups], options)

    def name(self, artboard: Artboard, icons: Sequence[Leaves], bitmaps: Bitmaps | None = None) -> list[str]:
        """What each icon shows, or `icon`."""
        if bitmaps is None:
            bitmaps = _draw(artboard, bitmaps_wanted_for(leaf for leaves in icons for leaf in leaves))
        return self._namer.name(icons, bitmaps)


def draw_bitmaps(artboard: Artboard) -> Bitmaps:
    return _draw(artboard, wanted_bitmaps(artboard))


def _draw(artboard: Artboard, wanted: dict[Hashable, Placed]) -> Bitmaps:
    """Each look is drawn once for all the artboards of a file."""
    drawn = _drawn.setdefault(artboard.source, {})
    new = {key: leaf for key, leaf in wanted.items() if key not in drawn}
    for key, image in zip(new, draw_elements(list(new.values()), BITMAP_SIZE), strict=True):
        drawn[key] = Bitmap(image) if image else None
    return {key: bitmap for key in wanted if (bitmap := drawn[key])}
