"""Other ways in which a designer might have left the same screen. The true groups stay the same."""

from collections.abc import Callable
from itertools import groupby
from random import Random

from msgspec.structs import replace

from layerweld.design import Box, LayerType
from layerweld.design.style import Color
from layerweld.grouping.elements import Folder
from layerweld.training.pieces import Piece, Pieces, bounds, changed, members_by_picture, shared_folders

LONGEST_SCREEN = 280

_PLAIN_NAMES = {
    LayerType.RECTANGLE: "Rectangle",
    LayerType.ELLIPSE: "Oval",
    LayerType.IMAGE: "Bitmap",
    LayerType.INSTANCE: "Symbol",
}


def varied(pieces: Pieces, canvas: Box, rng: Random) -> Pieces:
    pieces = _excerpt(pieces, rng)
    steps: list[tuple[float, Callable[[Pieces], Pieces]]] = [
        (0.08, lambda pieces: _misfiled(pieces, rng)),
        (0.15, lambda pieces: _spilt(pieces, rng)),
        (0.2, lambda pieces: _sorted_by_role(pieces, rng)),
        (0.2, lambda pieces: dissolved(pieces, lambda: rng.random() < 0.5)),
        (0.1, lambda pieces: unnamed(pieces, rng.random() < 0.3)),
        (0.4, lambda pieces: unnamed(dissolved(pieces), rng.random() < 0.3)),
        (0.3, lambda pieces: _reordered(pieces, rng)),
        (0.15, lambda pieces: _restacked(pieces, rng)),
        (0.2, lambda pieces: _thinned(pieces, rng)),
        (0.2, lambda pieces: _nudged(pieces, rng)),
        (0.25, lambda pieces: _mirrored(pieces, canvas)),
        (0.5, lambda pieces: _recoloured(pieces, rng)),
        (0.7, lambda pieces: _retyped(pieces, rng)),
        (0.06, lambda pieces: changed(pieces, bitmap=None)),
        (0.1, lambda pieces: [replace(p, bitmap=None) if rng.random() < 0.3 else p for p in pieces]),
    ]
    for chance, step in steps:
        if rng.random() < chance:
            pieces = step(pieces)
    return pieces


def dissolved(pieces: Pieces, is_chosen: Callable[[], bool] = lambda: True) -> Pieces:
    """Without the folders that could be removed with no change to the picture."""
    kept = {folder for folder in _folders(pieces) if folder.has_effect or not is_chosen()}
    return [replace(piece, folders=tuple(f for f in piece.folders if f in kept)) for piece in pieces]


def unnamed(pieces: Pieces, all_paths: bool = False) -> Pieces:
    """With the plainest of names and no export marks. Older tools call every shape a path."""

    def name(piece: Piece) -> str:
        if piece.type is LayerType.TEXT:
            return piece.name
        is_path = all_paths and piece.type in {LayerType.RECTANGLE, LayerType.ELLIPSE}
        return "Path" if is_path else _PLAIN_NAMES.get(piece.type, "Path")

    plain = {folder: replace(folder, name="Group", exported=False) for folder in _folders(pieces)}
    return [
        replace(piece, name=name(piece), exported=False, folders=tuple(plain[f] for f in piece.folders))
        for piece in pieces
    ]


def _folders(pieces: Pieces) -> list[Folder]:
    return list(dict.fromkeys(folder for piece in pieces for folder in piece.folders))


def _excerpt(pieces: Pieces, rng: Random) -> Pieces:
    if len(pieces) <= LONGEST_SCREEN:
        return pieces
    last = len(pieces) - LONGEST_SCREEN
    pieces = pieces[min(max(rng.randint(-60, last + 60), 0), last) :][:LONGEST_SCREEN]
    for members in members_by_picture(pieces).values():
        if len(members) == 1:
            pieces[members[0]] = replace(pieces[members[0]], ignored=True)
    return pieces


def _among_siblings(pieces: Pieces, rng: Random, edit: Callable[[list[Pieces], int], list[Pieces]]) -> Pieces:
    """Edits a few neighbouring children of some folder, given their depth."""
    path = rng.choice(pieces).folders
    depth = rng.choice([len(path), rng.randint(0, len(path))])
    inside = [n for n, piece in enumerate(pieces) if piece.folders[:depth] == path[:depth]]
    start, stop = inside[0], inside[-1] + 1
    children = [
        list(child) for _, child in groupby(pieces[start:stop], lambda p: p.folders[depth:][:1] or id(p))
    ]
    first = rng.randrange(len(children))
    run = slice(max(first - rng.randint(0, 8), 0), first + rng.randint(1, 8))
    children[run] = edit(children[run], depth)
    return [*pieces[:start], *(piece for child in children for piece in child), *pieces[stop:]]


def _misfiled(pieces: Pieces, rng: Random) -> Pieces:
    def wrap(children: list[Pieces], depth: int) -> list[Pieces]:
        extra = Folder("Group")
        return [
            [replace(p, folders=(*p.folders[:depth], extra, *p.folders[depth:])) for p in c] for c in children
        ]

    return _among_siblings(pieces, rng, wrap)


def _spilt(pieces: Pieces, rng: Random) -> Pieces:
    """With the first or last few leaves of some folder left outside it."""
    if not (path := rng.choice(pieces).folders):
        return pieces
    folder, count = rng.choice(path), rng.randint(1, 3)
    inside = [n for n, piece in enumerate(pieces) if folder in piece.folders and not folder.has_effect]
    outside = rng.choice([inside[:count], inside[-count:]])
    return [
        replace(p, folders=path[: path.index(folder)]) if n in outside else p for n, p in enumerate(pieces)
    ]


def _sorted_by_role(pieces: Pieces, rng: Random) -> Pieces:
    """As when the boxes, the icons and the labels of a list are each kept together, and not each row."""

    def role(piece: Piece) -> int:
        if piece.type is LayerType.TEXT and not piece.picture:
            return 2
        return 0 if not piece.picture and piece.box.width > 3 * piece.box.height else 1

    def sort(children: list[Pieces], depth: int) -> list[Pieces]:
        leaves = [piece for child in children for piece in child]
        if any(piece.is_mask for piece in leaves):
            return children
        mixed = {folder for piece in leaves if role(piece) != 1 for folder in piece.folders[depth:]}
        homes = [rng.choice([(), (Folder("Group"),)]) for _ in range(3)]

        def refiled(piece: Piece) -> Piece:
            own = (folder for folder in piece.folders[depth:] if folder not in mixed)
            return replace(piece, folders=(*piece.folders[:depth], *homes[role(piece)], *own))

        return [[refiled(piece) for piece in sorted(leaves, key=role)]]

    return _among_siblings(pieces, rng, sort)


def _reordered(pieces: Pieces, rng: Random) -> Pieces:
    """As when all the plates were drawn before their glyphs, or one layer was brought forward."""

    def reorder(children: list[Pieces], _: int) -> list[Pieces]:
        if any(child[0].is_mask for child in children):
            return children
        if rng.random() < 0.5:
            return sorted(children, key=lambda child: -round(bounds(child).height / 8))
        smallest = min(rng.choices(children, k=2), key=lambda child: bounds(child).height)
        return [*(child for child in children if child is not smallest), smallest]

    for _ in range(rng.randint(1, 3)):
        pieces = _among_siblings(pieces, rng, reorder)
    return pieces


def _restacked(pieces: Pieces, rng: Random) -> Pieces:
    """As when the bottom of a picture was drawn long before the rest, or its top long after."""
    pictures = list(members_by_picture(pieces).values())
    members = rng.choice(pictures) if pictures else []
    if not members or any(pieces[member].mask for member in members):
        return pieces
    count, distance = rng.randint(1, min(len(members) - 1, 3) or 1), round(40 ** rng.random())
    is_lowered = rng.random() < 0.5
    chosen = members[:count] if is_lowered else members[-count:]
    rest = [piece for n, piece in enumerate(pieces) if n not in chosen]
    place = min(max(chosen[0] + (-distance if is_lowered else distance), 0), len(rest))
    while 0 < place < len(rest) and rest[place].picture and rest[place].picture is rest[place - 1].picture:
        place -= 1
    home = shared_folders(rest[place - 1 : place + 1]) if 0 < place < len(rest) else ()
    return [*rest[:place], *changed((pieces[n] for n in chosen), folders=home), *rest[place:]]


def _thinned(pieces: Pieces, rng: Random) -> Pieces:
    """With some of the inner leaves of each large picture left out."""
    share = rng.uniform(0.1, 0.5)
    inner = (member for members in members_by_picture(pieces).values() for member in members[3:-3])
    dropped = {member for member in inner if rng.random() < share and not pieces[member].is_mask}
    return [piece for n, piece in enumerate(pieces) if n not in dropped]


def _nudged(pieces: Pieces, rng: Random) -> Pieces:
    """As drawn by hand, with nothing quite centred or quite the same size."""

    def nudge(box: Box) -> Box:
        most = min(box.width, box.height, 20) * 0.06
        return Box(*(edge + rng.uniform(-most, most) for edge in box))

    return [replace(piece, box=nudge(piece.box)) if rng.random() < 0.5 else piece for piece in pieces]


def _mirrored(pieces: Pieces, canvas: Box) -> Pieces:
    return [replace(p, box=p.box._replace(x0=canvas.x1 - p.box.x1, x1=canvas.x1 - p.box.x0)) for p in pieces]


def _recoloured(pieces: Pieces, rng: Random) -> Pieces:
    channels, inverted = rng.sample(range(3), 3), rng.random() < 0.3

    def recolour(color: Color) -> Color:
        red, green, blue = (abs(inverted - color[channel]) for channel in channels)
        return Color(red, green, blue, color.alpha) if color.alpha else color

    colors = {color: recolour(color) for color in {piece.color for piece in pieces}}
    return [replace(piece, color=colors[piece.color]) for piece in pieces]


def _retyped(pieces: Pieces, rng: Random) -> Pieces:
    """Larger or smaller text, which is the unit that the network measures everything in."""
    factor = 1.4 ** rng.uniform(-1, 1)
    return [
        replace(piece, font_size=piece.font_size * factor) if piece.font_size else piece for piece in pieces
    ]
