"""Clocks, and the tables that their figures go into."""

import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from support.serving import command, environment


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self):
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def run(home, *arguments, rounds=1):
    """The fastest of `layerweld ARGUMENTS` as a whole process."""
    timed = [sys.executable, Path(__file__).with_name("stopwatch.py"), *command(), *arguments]
    costs = []
    for _ in range(rounds):
        done = subprocess.run(timed, env=environment(home), capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        costs.append(Cost(*map(float, done.stdout.split())))
    return min(costs)


def seconds(function, *arguments):
    started = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - started


def heading(*titles):
    row(*titles)
    print("|---" * len(titles) + "|")


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def ms(seconds):
    return f"{1000 * seconds:,.0f} ms"
