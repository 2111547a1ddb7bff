"""How the networks that run on every artboard differ from the large ones."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import Any

from cachetools import LRUCache, cachedmethod
from numpy.typing import NDArray

from layerweld.inference import Device, Network

_REMEMBERED_BYTES = 4_000_000  # The groups of about 35,000 leaves.


def _digest(_: object, inputs: Mapping[str, NDArray[Any]], outputs: Sequence[str]) -> bytes:
    digest = sha256(repr((outputs, [values.shape for values in inputs.values()])).encode())
    for values in inputs.values():
        digest.update(values.tobytes())
    return digest.digest()


def _size(answer: Sequence[NDArray[Any]]) -> int:
    return sum(values.nbytes + 200 for values in answer)


class SmallNetwork(Network):
    """Its operators are too short to share out, so it runs on the calling thread, and callers use the cores.

    It is not run again on the same inputs, which the untouched parts of an edited design give.
    """

    def __init__(self, path: Path, device: Device = "auto") -> None:
        super().__init__(path, device, threads=1)
        self._answers: LRUCache[bytes, Sequence[NDArray[Any]]] = LRUCache(_REMEMBERED_BYTES, _size)
        self._lock = Lock()

    @cachedmethod(lambda self: self._answers, _digest, lambda self: self._lock)
    def run(self, inputs: Mapping[str, NDArray[Any]], outputs: Sequence[str]) -> Sequence[NDArray[Any]]:
        answer = super().run(inputs, outputs)
        for values in answer:
            values.flags.writeable = False
        return answer
