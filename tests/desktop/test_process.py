"""The companion as users start it, with the shipped network. LAYERWELD_COMMAND tests another build."""

import os
import shlex
import subprocess
import sys

import pytest

from layerweld.desktop import instance, key, plugins
from layerweld.desktop.home import read_record, write_record
from layerweld.desktop.logs import log_folder
from layerweld.sample import SAMPLE
from support.client import connected, refused
from support.requests import design, draw_squares, node, sample_design
from support.serving import command, layerweld, running, serving, until

AUDITED = """
import sys
def audit(event, arguments):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        print(event, arguments, flush=True)
sys.addaudithook(audit)
from layerweld.cli import main
main()
"""


async def test_it_serves_a_design_and_logs_nothing_of_it(user):
    with serving(user) as served:
        async with connected(served.port, served.key) as client:
            result = await client.request("analyse", draw_squares, design=sample_design())
            with refused("bad-design", "Unreleased"):
                await client.request("analyse", design=design(node("VECTOR", "Unreleased", width=1e30)))
    assert any(group["step"] for group in result["groups"])
    assert served.process.returncode == 0
    log = (log_folder() / "companion.log").read_text()
    assert "Analyse: done" in log and "Analyse: bad-design" in log
    assert not any(secret in log for secret in (served.key, "Unreleased", result["groups"][0]["layers"][0]))


@pytest.mark.skipif(sys.platform == "win32", reason="asyncio connects a socket to itself there")
async def test_it_makes_no_outbound_connection(user, monkeypatch):
    monkeypatch.setenv("LAYERWELD_COMMAND", shlex.join([sys.executable, "-c", AUDITED]))
    with serving(user) as served:
        async with connected(served.port, served.key) as client:
            await client.request("analyse", draw_squares, design=sample_design())
        served.process.terminate()
        assert served.process.stdout.read() == ""


def test_no_library_queues_a_report_or_leaves_a_device_id(user):
    """Python's audit hooks miss what native code sends, but onnxruntime first puts it on disk."""
    bare = {name: value for name, value in os.environ.items() if name.upper() in ("PATH", "SYSTEMROOT")}
    places = dict.fromkeys(("HOME", "USERPROFILE", "LOCALAPPDATA", "TMPDIR"), str(user))
    subprocess.run([*command(), "group", SAMPLE], env=bare | places, check=True, capture_output=True)
    assert list(user.iterdir()) == []


def test_one_instance_runs_and_a_killed_one_is_no_obstacle(user):
    panel = plugins.install()[0].folder / "panel.html"
    with serving(user, arguments=()) as first:
        second = layerweld(user, "serve")
        assert second.returncode == 1 and "running already" in second.stderr
        first.process.kill()
    assert instance.running() is None
    panel.write_text("an older version")
    with serving(user, arguments=()) as third:
        assert third.key == first.key and third.key in panel.read_text("utf-8")
        checkup = layerweld(user, "doctor")
        assert checkup.returncode == 0, checkup.stdout
        assert layerweld(user, "app", "--quit").returncode == 0
        assert third.process.wait(10) == 0


def test_opening_a_new_version_takes_over_from_the_running_one(user, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    with serving(user, arguments=()) as old:
        write_record("running.json", instance.Running(old.port, old.process.pid, "0.0.1"))
        with running(*command(), "app", "--quiet") as new:
            assert old.process.wait(30) == 0
            until(
                lambda: (
                    (record := read_record("running.json", instance.Running, ""))
                    and record.process == new.pid
                )
            )
    assert key.stored_key() == old.key


def test_doctor_names_the_fix_for_each_broken_link(user):
    plugins.install()
    key.replace_key()
    with serving(user / "someone else") as theirs:
        result = layerweld(user, "doctor", "--port", str(theirs.port), "--model", str(user))
    fixes = "\n".join(line for line in result.stdout.splitlines() if line.startswith("FIX"))
    assert result.returncode == 1
    assert all(words in fixes for words in ("check --model", "does not hold your key", "old version or key"))
