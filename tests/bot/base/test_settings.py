import pytest

from bot.base.errors import OperatorError
from bot.base.settings import load_settings

ENV = (
    "# añejo\r\nOTHER_APP=1\r\nHANGMAN_ATTEMPTS = 8 \r\nHANGMAN_LANGUAGE='ES'\r\nHANGMAN_WORDS=\r\n"
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_an_env_file_is_read_however_it_was_saved(tmp_path, encoding):
    (tmp_path / ".env").write_bytes(ENV.encode(encoding))
    settings = load_settings(tmp_path / ".env")
    assert (settings.hangman_attempts, settings.hangman_language) == (8, "es")
    assert settings.hangman_words is None


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_an_env_file_in_another_encoding_is_named(tmp_path, encoding):
    (tmp_path / ".env").write_bytes(ENV.encode(encoding))
    with pytest.raises(OperatorError, match=r"\.env: save it as UTF-8"):
        load_settings(tmp_path / ".env")


def test_the_environment_wins_over_the_file(tmp_path, monkeypatch):
    (tmp_path / ".env").write_text(ENV, "utf-8")
    monkeypatch.setenv("HANGMAN_ATTEMPTS", "4")
    assert load_settings(tmp_path / ".env").hangman_attempts == 4


@pytest.mark.parametrize("form", ['"{}"', "'{}'", ' "{}" \r', '"{}"  # a remark'])
def test_quotes_that_docker_passes_on_are_dropped(tmp_path, monkeypatch, form):
    (tmp_path / ".env").write_text("HANGMAN_LANGUAGE=es")
    values = {
        "TELEGRAM_BOT_TOKEN": "1:abc",
        "HANGMAN_DATABASE": "postgresql://bot:it's@127.0.0.1/games",
        "HANGMAN_ATTEMPTS": "8",
        "HANGMAN_LOG_LEVEL": "debug",
        "HANGMAN_WEBHOOK_URL": "",
    }
    monkeypatch.setenv("HANGMAN_LANGUAGE", "")
    for name, value in values.items():
        monkeypatch.setenv(name, form.format(value))
    settings = load_settings(tmp_path / ".env")
    assert (settings.token, settings.hangman_database) == ("1:abc", values["HANGMAN_DATABASE"])
    assert (settings.hangman_attempts, settings.hangman_log_level) == (8, "DEBUG")
    assert (settings.hangman_webhook_url, settings.hangman_language) == (None, "es")
