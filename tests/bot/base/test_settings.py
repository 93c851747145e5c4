import pytest

from bot.base.settings import load_settings

ENV = (
    "# añejo\r\nOTHER_APP=1\r\nHANGMAN_ATTEMPTS = 8 \r\nHANGMAN_LANGUAGE='ES'\r\nHANGMAN_WORDS=\r\n"
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_env_file_is_read_however_it_was_saved(tmp_path, encoding):
    (tmp_path / ".env").write_bytes(ENV.encode(encoding))
    settings = load_settings(tmp_path / ".env")
    assert (settings.hangman_attempts, settings.hangman_language) == (8, "es")
    assert settings.hangman_words is None


def test_the_environment_wins_over_the_file(tmp_path, monkeypatch):
    (tmp_path / ".env").write_text(ENV, "utf-8")
    monkeypatch.setenv("HANGMAN_ATTEMPTS", "4")
    assert load_settings(tmp_path / ".env").hangman_attempts == 4
