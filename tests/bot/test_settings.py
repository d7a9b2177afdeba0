from pathlib import Path

from bot.settings import load_settings


def test_paths_mean_what_they_would_in_a_shell(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / ".env").write_text("HOSHI_DATABASE=~/games/hoshi.db\nHOSHI_CONTENT=$HOME/pack\n")
    settings = load_settings()
    assert (settings.database, settings.content) == (tmp_path / "games/hoshi.db", tmp_path / "pack")
    monkeypatch.setenv("HOSHI_DATABASE", "here.db")
    assert load_settings().database == Path("here.db")
