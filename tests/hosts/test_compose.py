import shutil
import subprocess

import pytest


@pytest.fixture(autouse=True)
def recent_compose():
    if not shutil.which("docker-compose"):
        pytest.skip("docker-compose is not installed")
    if subprocess.check_output(["docker-compose", "version", "--short"]).startswith(b"1."):
        pytest.skip("docker-compose is older than version 2")


def config(folder, env_file):
    shutil.copytree("deploy", folder / "deploy")
    (folder / ".env").write_text(env_file)
    command = ["docker-compose", "-f", "deploy/compose.yaml", "--env-file", ".env", "config"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_the_bot_gets_its_settings_and_the_databases_password(tmp_path):
    result = config(
        tmp_path, "TELEGRAM_BOT_TOKEN=token\nPOSTGRES_PASSWORD=a/b\nHANGMAN_LISTEN=127.0.0.1:1\n"
    )
    assert result.returncode == 0, result.stderr
    for line in (
        "name: hangman-bot_database",
        "TELEGRAM_BOT_TOKEN: token",
        "PGPASSWORD: a/b",
        "HANGMAN_LISTEN: 0.0.0.0:8080",
    ):
        assert line in result.stdout


def test_a_missing_password_is_named(tmp_path):
    result = config(tmp_path, "TELEGRAM_BOT_TOKEN=token\n")
    assert (result.returncode != 0, "set POSTGRES_PASSWORD" in result.stderr) == (True, True)
