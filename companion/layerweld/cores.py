"""Sharing work among the processor's cores."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from threading import Thread
from typing import Any, TypeVar

from layerweld.errors import LayerweldError

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_MOST_CORES = 3  # A worker may take 150 MB, and 20,000 layers are to fit in 1 GB.
_TURNS_EACH = 12  # Enough for the workers to finish together, however uneven the items.

_work: Callable[[int], object] | None = None  # Set only in a worker.


def _cores() -> int:
    if _work:
        return 1
    return min(len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1, _MOST_CORES)


def on_threads(work: Callable[[_Item], _Result], items: Sequence[_Item]) -> Iterator[_Result]:
    """Like `map`, for work that lets go of the GIL."""
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(_cores()) as pool:
        yield from pool.map(work, items)


def in_processes(work: Callable[[_Item], _Result], items: Sequence[_Item]) -> Iterator[_Result]:
    """Like `map`, for work whose only effect is its result. No other thread may be at work.

    Workers are forked, since reading a design again would cost what they save. Only Linux forks safely.
    """
    workers = min(_cores(), len(items))
    if workers < 2 or sys.platform != "linux" or not os.access("/dev/shm", os.W_OK):  # It holds the locks.
        yield from map(work, items)
        return
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import get_context

    pool = ProcessPoolExecutor(workers, get_context("fork"), _become_worker, (lambda at: work(items[at]),))
    try:
        yield from pool.map(_do, range(len(items)), chunksize=1 + len(items) // (workers * _TURNS_EACH))
    except BrokenProcessPool:
        raise LayerweldError("a worker process was ended, most likely for lack of memory") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _become_worker(work: Callable[[int], object]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends it without a traceback.
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _do(at: int) -> Any:
    assert _work
    return _work(at)
