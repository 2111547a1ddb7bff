"""One reviewed artboard: what the network reads of it, and what the user decided.

It holds nothing that the network computed, so it outlives new weights.
"""

from collections.abc import Hashable, Iterable, Sequence
from hashlib import blake2b
from io import BytesIO
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace
from PIL import Image

from layerweld.design import Artboard, Box
from layerweld.edits import undone
from layerweld.grouping.bitmaps import Bitmap, Bitmaps
from layerweld.grouping.elements import Element, Folder, describe


class Verdict(Struct, frozen=True, array_like=True):
    """These painted leaves make one picture, whole; or the user would not have them as one."""

    leaves: tuple[int, ...]
    accepted: bool


class Lesson(Struct, frozen=True):
    artboard: str  # Equal for reviews of the same leaves.
    canvas: Box
    leaves: list[Element]  # Without their folders, and with numbers for masks and bitmaps.
    nesting: list[list[int]]  # The folders around each leaf.
    folders: list[Folder]
    pngs: list[bytes]
    verdicts: list[Verdict]

    @property
    def elements(self) -> list[Element]:
        return [
            replace(leaf, folders=tuple(self.folders[number] for number in around))
            for leaf, around in zip(self.leaves, self.nesting, strict=True)
        ]

    @property
    def bitmaps(self) -> Bitmaps:
        return dict(enumerate(Bitmap(Image.open(BytesIO(png), formats=["PNG"])) for png in self.pngs))


def lesson_of(
    artboard: Artboard, bitmaps: Bitmaps, accepted: Iterable[Sequence[str]], rejected: Iterable[Sequence[str]]
) -> Lesson:
    """Groups are given as leaf ids. A leaf of an accepted group is no part of a rejected one."""
    artboard = undone(artboard)
    ids, elements = [leaf.layer.id for leaf in artboard.leaves], describe(artboard)
    undecided = {id_: leaf for leaf, id_ in enumerate(ids) if elements[leaf].is_painted}
    verdicts = [
        Verdict(tuple(sorted(undecided.pop(id_) for id_ in group if id_ in undecided)), is_accepted)
        for groups, is_accepted in ((accepted, True), (rejected, False))
        for group in groups
    ]
    folders = _numbers(folder for element in elements for folder in element.folders)
    masks = _numbers(element.mask for element in elements if element.mask is not None)
    drawn = _numbers(element.bitmap for element in elements if element.bitmap in bitmaps)
    return Lesson(
        artboard=blake2b("\0".join([artboard.id, *ids]).encode(), digest_size=16).hexdigest(),
        canvas=artboard.root.own_box,
        leaves=[replace(e, folders=(), mask=masks.get(e.mask), bitmap=drawn.get(e.bitmap)) for e in elements],
        nesting=[[folders[folder] for folder in element.folders] for element in elements],
        folders=list(folders),
        pngs=[_png(bitmaps[key].image) for key in drawn],
        verdicts=[verdict for verdict in verdicts if len(verdict.leaves) > 1],
    )


_Key = TypeVar("_Key", bound=Hashable)


def _numbers(keys: Iterable[_Key]) -> dict[_Key, int]:
    return {key: number for number, key in enumerate(dict.fromkeys(keys))}


def _png(image: Image.Image) -> bytes:
    stream = BytesIO()
    image.save(stream, "PNG", icc_profile=None)
    return stream.getvalue()
