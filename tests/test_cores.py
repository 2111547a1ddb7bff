import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from layerweld import cores
from layerweld.errors import LayerweldError
from support.serving import running

forks = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="only Linux forks, given two cores"
)

BUSY_WORKERS = """
import os, time
from layerweld.cores import in_processes
def work(_):
    os.write(1, b"busy\\n")
    time.sleep(60)
try:
    list(in_processes(work, range(2)))
except KeyboardInterrupt:
    pass
"""


@pytest.mark.parametrize("share", [cores.on_threads, cores.in_processes])
@pytest.mark.parametrize("count", [0, 1, 2, 101])
def test_results_come_in_order(share, count):
    def slow_at_first(number):
        time.sleep(0.02 * (number == 0))
        return -number

    assert list(share(slow_at_first, range(count))) == [-number for number in range(count)]


@forks
def test_workers_inherit_what_cannot_be_pickled():
    assert os.getpid() not in list(cores.in_processes(lambda ask: ask(), [lambda: os.getpid()] * 4))


def test_a_fault_in_a_worker_is_raised():
    with pytest.raises(ZeroDivisionError):
        list(cores.in_processes(lambda number: 1 / number, [2, 1, 0]))


@forks
def test_a_killed_worker_is_an_error_and_not_a_wait():
    with pytest.raises(LayerweldError, match="worker"):
        list(cores.in_processes(lambda _: os.kill(os.getpid(), signal.SIGKILL), range(2)))


@forks
@pytest.mark.parametrize(("send", "signal_"), [(os.kill, signal.SIGKILL), (os.killpg, signal.SIGINT)])
def test_workers_end_quietly_with_their_parent(send, signal_):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "start_new_session": True}
    with running(sys.executable, "-c", BUSY_WORKERS, **pipes) as parent:
        assert parent.stdout.read(10) == b"busy\n" * 2
        assert len(psutil.Process(parent.pid).children()) == 2
        send(parent.pid, signal_)
        assert parent.communicate(timeout=20)[1] == b""  # It returns once no process holds the pipes.
