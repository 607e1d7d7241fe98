import os
import shutil
import subprocess
import sysconfig

import pytest


@pytest.fixture(scope="session")
def program():
    """The command that the wheel installed beside this Python."""
    return shutil.which("hedgerow", path=sysconfig.get_path("scripts"))


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HEDGEROW_HOME", os.fspath(tmp_path / "home"))


@pytest.fixture
def command(program):
    def run(*words, status=0):
        done = subprocess.run(
            [program, *words], capture_output=True, text=True, stdin=subprocess.DEVNULL, check=False
        )
        assert done.returncode == status, done.stderr
        return done.stdout if status == 0 else done.stderr

    return run
