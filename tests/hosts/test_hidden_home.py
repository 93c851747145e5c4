"""systemd's ProtectHome leaves a home folder that cannot be entered."""

import os
import shutil
import subprocess

import pytest

from scripts.postgres import PASSWORD
from tests.process import COMMAND


@pytest.fixture
def bound_by_permissions():
    """What to put before a command, so that it cannot enter a closed folder even as root."""
    if os.geteuid() != 0:
        return []
    prefix = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"]
    if not shutil.which("setpriv") or subprocess.run([*prefix, "true"]).returncode:
        pytest.skip("root cannot give up its capabilities here")
    return prefix


@pytest.mark.parametrize(
    ("password", "verdict"),
    [(f":{PASSWORD}", "will be set up"), ("", "password")],
    ids=["ok", "none"],
)
def test_postgresql_is_reached_without_the_home_folder(
    url, tmp_path, bound_by_permissions, password, verdict
):
    (tmp_path / "home").mkdir(mode=0)
    home = tmp_path / "home" / "hangman"
    look = subprocess.run([*bound_by_permissions, "ls", home.parent], capture_output=True)
    assert look.returncode
    settings = {"HOME": str(home), "HANGMAN_DATABASE": url.replace(f":{PASSWORD}", password)}
    result = subprocess.run(
        [*bound_by_permissions, COMMAND, "check"],
        env=os.environ | settings,
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    home.parent.chmod(0o700)
    assert verdict in next(line for line in result.stdout.splitlines() if "Database:" in line)
