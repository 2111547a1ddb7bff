"""Runs a command, and prints its seconds and peak megabytes, with those of any workers that it forks.

A child starts out with its parent's peak, so the parent has to be as small as this.
"""

import resource
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path


def shared_out_kilobytes(process):
    """Each page that several processes share counts in part."""
    return int(Path(f"/proc/{process}/smaps_rollup").read_text().partition("Pss:")[2].split()[0])


def watch(process):
    while True:
        time.sleep(0.1)
        with suppress(OSError, IndexError):  # One of them has just ended.
            if workers := Path(f"/proc/{process}/task/{process}/children").read_text().split():
                peaks.append(sum(map(shared_out_kilobytes, [process, *workers])))


peaks = []
started = time.perf_counter()
command = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
threading.Thread(target=watch, args=[command.pid], daemon=True).start()
assert command.wait() == 0
peaks.append(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
print(time.perf_counter() - started, max(peaks) * 1024 / 1e6)
