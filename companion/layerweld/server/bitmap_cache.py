"""The leaves' pictures that hosts have drawn, kept because each costs a call to the host."""

import logging
import threading
from collections.abc import Hashable, Mapping

from cachetools import LRUCache

from layerweld.design import Artboard
from layerweld.grouping.bitmaps import BITMAP_SIZE, Bitmap, wanted_bitmaps
from layerweld.server import limits
from layerweld.server.looks import lasting_key
from layerweld.server.png import decode_png
from layerweld.server.refusal import Refusal

log = logging.getLogger(__name__)


class BitmapCache:
    """Drops the least recently used first. None is stored for a leaf that its host could not draw."""

    def __init__(self) -> None:
        self._bitmaps: LRUCache[bytes | None, Bitmap | None] = LRUCache(limits.MAX_CACHED_BITMAPS)
        self._lock = threading.Lock()

    def __getitem__(self, key: bytes | None) -> Bitmap | None:
        with self._lock:
            return self._bitmaps[key]

    def __setitem__(self, key: bytes, bitmap: Bitmap | None) -> None:
        with self._lock:
            self._bitmaps[key] = bitmap


class Collection:
    """The bitmaps of one artboard: first those from the cache, then those that the plugin sends."""

    def __init__(self, artboard: Artboard, cache: BitmapCache) -> None:
        self.bitmaps: dict[Hashable, Bitmap] = {}
        self._cache = cache
        self._missing: dict[str, tuple[Hashable, bytes | None]] = {}
        for key, leaf in wanted_bitmaps(artboard).items():
            lasting = lasting_key(leaf)
            try:
                self._keep(key, cache[lasting])
            except KeyError:
                self._missing[leaf.layer.id] = key, lasting
        # More would only push out every other artboard's, and then each other.
        self._fits_cache = len(self._missing) <= limits.MAX_CACHED_BITMAPS

    @property
    def missing(self) -> list[str]:
        """The ids of the leaves that the host has yet to draw."""
        return list(self._missing)

    def add(self, pngs: Mapping[str, bytes]) -> None:
        bitmaps = {png: _thumbnail(png) for png in set(pngs.values())}
        for layer, png in pngs.items():
            self._settle(layer, bitmaps[png])

    def give_up_on_the_rest(self) -> None:
        for layer in self.missing:
            self._settle(layer, None)

    def _settle(self, layer: str, bitmap: Bitmap | None) -> None:
        key, lasting = self._missing.pop(layer)
        self._keep(key, bitmap)
        if lasting and self._fits_cache:
            self._cache[lasting] = bitmap

    def _keep(self, key: Hashable, bitmap: Bitmap | None) -> None:
        if bitmap:
            self.bitmaps[key] = bitmap


def _thumbnail(png: bytes) -> Bitmap | None:
    """The model can do without one picture, so a bad one does not fail its artboard."""
    try:
        image = decode_png(png, limits.MAX_BITMAP_PIXELS)
    except Refusal as refusal:
        log.warning("Left out a leaf's bitmap: %s", refusal.code)
        return None
    # `Image.thumbnail` would leave a thin line no pixels.
    scale = min(BITMAP_SIZE / max(image.size), 1)
    return Bitmap(image.resize((max(round(image.width * scale), 1), max(round(image.height * scale), 1))))
