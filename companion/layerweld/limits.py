"""How large an input may be, and the check that every reader puts its artboards through."""

import math
import sys
from collections.abc import Callable, Collection, Iterable
from typing import TypeAlias, TypeVar

from msgspec.structs import replace

from layerweld.design import Artboard, Layer, Source
from layerweld.errors import LayerweldError

T = TypeVar("T")

MEGABYTE = 1 << 20

MAX_FILE_BYTES = 2048 * MEGABYTE
"""A .sketch or .fig archive on disk. Most of a large one is images, which are read only when drawn."""

MAX_DOCUMENT_BYTES = 256 * MEGABYTE
"""The layer data of one file, unzipped: a JSON file, a Sketch file's pages, or a .fig file's canvas."""

MAX_IMAGE_BYTES = 64 * MEGABYTE
"""One embedded image, unzipped. One past this or the next limit counts as missing."""

MAX_IMAGE_PIXELS = 80_000_000

MAX_FILE_LAYERS = 300_000
"""In one file, counting everything. Each takes memory before any artboard can be checked."""

MAX_LAYERS = 50_000
"""In one artboard, counting folders and hidden layers but not the insides of leaves."""

MAX_OPENED_LAYERS = 1_000_000
"""Inside all the instances of one Sketch artboard or one .fig file, which each drawing goes through."""

MAX_NESTING = 200
"""Folders around a layer, not counting the artboard."""

MAX_INSTANCE_NESTING = 64
"""Levels inside one instance. Like one with more than `MAX_LAYERS` inside, a deeper one is an empty leaf."""

# The deepest instance in the deepest folder needs more than the default.
sys.setrecursionlimit(max(sys.getrecursionlimit(), 2000))

MAX_COORDINATE = 10_000_000
"""A layer's size, or its offset in its parent, in pixels."""

MAX_STYLE_LENGTH = 10_000
"""A border, shadow, blur or font size, in pixels. A larger one is drawn at this size."""

TOO_DEEP = f"its layers are nested more than {MAX_NESTING} deep"

OnRefusal: TypeAlias = Callable[[LayerweldError], None]
"""Told of each artboard that is left out, so that the others in its file can still be read."""


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise LayerweldError(f"{what} is larger than the limit of {limit // MEGABYTE:,} MB")


def check_layer_count(count: int) -> None:
    if count > MAX_LAYERS:
        raise LayerweldError(f"it has more than {MAX_LAYERS:,} layers")


def check_opened_layers(count: int) -> None:
    if count > MAX_OPENED_LAYERS:
        raise LayerweldError(
            f"it has more than {MAX_OPENED_LAYERS:,} layers, counting those inside instances"
        )


def check_file_layers(texts: Collection[bytes], key: bytes) -> None:
    """Counts a `key` that every layer has, which is far cheaper than decoding them."""
    has_room = sum(map(len, texts)) > MAX_FILE_LAYERS * len(key)
    if has_room and sum(json.count(key) for json in texts) > MAX_FILE_LAYERS:
        raise LayerweldError(f"it has more than {MAX_FILE_LAYERS:,} layers; split it by pages")


def checked_artboards(
    sources: Iterable[tuple[str, Callable[[], Artboard]]], on_refusal: OnRefusal | None = None
) -> list[Artboard]:
    """Builds and checks each artboard from its name and builder. Without `on_refusal`, a bad one raises."""
    artboards, source = [], Source()
    for name, build in sources:
        try:
            artboards.append(check_artboard(build()))
            artboards[-1].source = source
        except (LayerweldError, RecursionError) as error:
            cause = TOO_DEEP if isinstance(error, RecursionError) else error
            refusal = LayerweldError(f"artboard {name!r}: {cause}")
            if on_refusal is None:
                raise refusal from None
            on_refusal(refusal)
    return artboards


def all_layers(root: T, children: Callable[[T], Iterable[T]]) -> list[T]:
    """Outermost first. Raises as soon as they are too many or too deep."""
    layers: list[T] = []
    level = [root]
    for _ in range(MAX_NESTING + 2):
        layers += level
        check_layer_count(len(layers))
        level = [child for layer in level for child in children(layer)]
        if not level:
            return layers
    raise LayerweldError(TOO_DEEP)


def check_artboard(artboard: Artboard) -> Artboard:
    """Raises for an artboard past a limit, and gives layers that share an id their own."""
    layers = all_layers(artboard.root, lambda layer: layer.children if layer.is_folder else ())
    for layer in layers:
        if not is_in_range(layer):
            raise LayerweldError(
                f"the frame of layer {layer.name!r} is not a number, or is over {MAX_COORDINATE:,} pixels"
            )
    if len({layer.id for layer in layers}) < len(layers):
        _separate_ids(layers)
    return artboard


def is_in_range(layer: Layer) -> bool:
    return math.hypot(layer.width, layer.height, *layer.transform) <= MAX_COORDINATE  # False for NaN too.


def bounded(number: float, most: float = MAX_STYLE_LENGTH) -> float:
    """NaN becomes zero."""
    return number if -most <= number <= most else most * ((number > 0) - (number < 0))


def _separate_ids(layers: list[Layer]) -> None:
    """Real Sketch files repeat ids. An edit could reach the wrong one of those layers, so they are locked."""
    sharing: dict[str, list[Layer]] = {}
    for layer in layers:
        sharing.setdefault(layer.id, []).append(layer)
    for twins in sharing.values():
        if len(twins) == 1:
            continue
        for number, twin in enumerate(twins, 1):
            twin.behaviour = replace(twin.behaviour, locked=True)
            if number > 1:
                twin.id += f"~{number}"
                while twin.id in sharing:
                    twin.id += "~"
