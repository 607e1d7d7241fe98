"""The command that comes with the package. Its own behaviour is tested in Rust."""

import json
import os
import platform
import signal
import subprocess
import sys
import urllib.request
import zipfile
from pathlib import Path

import pytest

import hedgerow


def test_it_has_the_packages_version_and_the_usual_exit_statuses(command):
    assert command("--version") == f"hedgerow {hedgerow.__version__}\n"
    assert "Usage: hedgerow" in command("fly", status=2)
    assert "there is no file" in command("garden", "check", "nowhere", status=1)
    assert "wins. Congratulations!" in command("hedgehogs", "--seats", "hard,easy")


def test_it_runs_as_a_module():
    printed = subprocess.check_output([sys.executable, "-m", "hedgerow", "--help"], text=True)
    assert "Usage: hedgerow" in printed


def test_it_starts_without_importing_numpy(program):
    environment = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    done = subprocess.run(
        [program, "garden", "export", "default"], env=environment, capture_output=True, check=True
    )
    assert b"_hedgerow.native" in done.stderr
    assert b"numpy" not in done.stderr


@pytest.mark.skipif(os.name != "posix", reason="It sends a signal")
def test_it_serves_the_page_until_ctrl_c(program):
    with subprocess.Popen(
        [program, "web", "--port", "0", "--no-open"],
        stdout=subprocess.PIPE,
        text=True,
        # A background job would pass on that it ignores Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as server:
        try:
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(server.stdout.readline().strip()) as page:
                assert b"<title>Hedgerow</title>" in page.read()
            server.send_signal(signal.SIGINT)
            assert server.wait(timeout=30) in (0, -signal.SIGINT)
        finally:
            server.kill()


@pytest.mark.skipif(
    (platform.system(), platform.machine()) != ("Linux", "x86_64"), reason="As on Gradescope"
)
def test_its_autograder_needs_nothing_installed(command):
    command("new", "autograder", "--lang", "python", "autograder.zip")
    command("new", "squirrel", "--lang", "python", "submission")
    with zipfile.ZipFile("autograder.zip") as archive:
        archive.extractall("source")
    bare = os.environ | {"PATH": f"{sys.base_prefix}/bin:/usr/bin:/bin"}
    for script in ("source/setup.sh", "source/run_autograder"):
        subprocess.run(["bash", script], env=bare, check=True)
    assert json.loads(Path("results/results.json").read_text())["tests"]
