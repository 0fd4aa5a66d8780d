import re
from dataclasses import fields
from pathlib import Path

import pytest

from bot.settings import Settings, load_settings, save_token
from solvers import BadInput

ROOT = Path(__file__).parent.parent
CLEAN = "DISCORD_TOKEN=abc.def\nCOUNTDOWN_WORDS=café.txt\nCOUNTDOWN_WORKERS=3\n"


@pytest.fixture
def load(tmp_path):
    def load(content="", **environ):
        (tmp_path / ".env").write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_settings(environ, tmp_path / ".env")

    return load


def test_with_nothing_set_the_defaults_stand(tmp_path):
    settings = load_settings({}, tmp_path / "absent")
    assert (settings.token, settings.database_url, settings.log_level) == ("", "sqlite:///countdown.db", "INFO")
    assert 1 <= settings.workers <= 4
    assert (settings.metrics, settings.chat_answers, settings.shard_count) == (None, False, None)


def test_the_environment_wins_unless_it_is_blank(load):
    settings = load(CLEAN, DISCORD_TOKEN="other", COUNTDOWN_WORKERS=" ")
    assert (settings.token, settings.workers) == ("other", 3)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("=", " = "),
        CLEAN.replace("\n", "  # a note\n"),
        CLEAN.lower(),
        CLEAN.replace("COUNTDOWN", "export COUNTDOWN"),
        CLEAN.replace("abc.def", "“abc.def”"),
        CLEAN.replace("abc.def", '"Bot abc.def"'),
        CLEAN + "COUNTDOWN_DEV_GUILD=  # fill this in\n",
        CLEAN + "# COUNTDOWN_WORKERS is set above\nanother program's line\nDISCORD_CLIENT_ID=5\n",
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(load, saved):
    assert load(saved) == Settings(token="abc.def", words="café.txt", workers=3)


@pytest.mark.parametrize(
    "line",
    [
        "COUNTDOWN_DATABASE_URL: postgresql://me:hunter2@host/db",
        'COUNTDOWN_DATABASE_URL="postgresql://me:hunter2@host/db',
        "set COUNTDOWN_DATABASE_URL=postgresql://me:hunter2@host/db",
        "COUNTDOWN_DATABSE_URL=postgresql://me:hunter2@host/db",
    ],
)
def test_a_line_meant_for_the_bot_is_never_passed_over(load, line):
    with pytest.raises(BadInput, match=r"line 5, cannot be read; write it as COUNTDOWN_DATABASE_URL=value$"):
        load(f"{CLEAN}\n{line}\n")


@pytest.mark.parametrize("line", ["COUNTDOWN_WORKERS", "COUNTDOWN_WORKERS: 4", "COUNTDOWN_WORKERS='4"])
def test_a_good_line_does_not_excuse_a_bad_one_of_the_same_name(load, line):
    with pytest.raises(BadInput, match="line 4, cannot be read"):
        load(f"{CLEAN}{line}\n{CLEAN}")


def test_other_programs_lines_are_passed_over_in_silence(load, caplog):
    others = 'not a setting\nKEY="two\nlines"\nCOPY=${DISCORD_TOKEN}\nOPEN="never closed\n'
    assert load(others + CLEAN.replace("3", '"3"')) == load(CLEAN)
    assert not caplog.records


def test_a_dollar_sign_is_only_a_dollar_sign(load):
    address = "postgresql://me:${PATH}$x@host/db"
    assert load(f"COUNTDOWN_DATABASE_URL={address}").database_url == address


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("words", ["£€", "é", "“—”§±", "~!@$%^&*()_+"])
def test_a_short_file_full_of_symbols_keeps_its_settings(load, words, encoding):
    assert load(f"COUNTDOWN_WORDS={words}".encode(encoding)).words == words


def test_a_file_that_is_not_text_is_named(load):
    with pytest.raises(BadInput, match=r"\.env: it is not a text file"):
        load(b"PK\x03\x04\x00 a zipped document")


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("metrics", "9100", ("127.0.0.1", 9100)),
        ("metrics", "0.0.0.0:9100", ("0.0.0.0", 9100)),
        ("metrics", "[::1]:9100", ("::1", 9100)),
        ("metrics", "Off", None),
        ("chat_answers", "True", True),
        ("chat_answers", "0", False),
        ("shard_ids", "0", (0,)),
        ("shard_ids", "[3, 1]", (1, 3)),
        ("shard_ids", "0-2,7", (0, 1, 2, 7)),
        ("log_level", "warn", "WARNING"),
    ],
)
def test_values_are_read_as_people_write_them(load, name, text, value):
    assert getattr(load(COUNTDOWN_SHARD_COUNT="8", **{f"COUNTDOWN_{name.upper()}": text}), name) == value


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("DISCORD_TOKEN", "two halves"),
        ("COUNTDOWN_WORKERS", "000"),
        ("COUNTDOWN_DEV_GUILD", "My Server"),
        ("COUNTDOWN_CHAT_ANSWERS", "maybe"),
        ("COUNTDOWN_SHARD_COUNT", "-1"),
        ("COUNTDOWN_SHARD_IDS", "3-1"),
        ("COUNTDOWN_SHARD_IDS", "0-99999999999"),
        ("COUNTDOWN_SHARD_IDS", "8"),
        ("COUNTDOWN_METRICS", "70000"),
        ("COUNTDOWN_LOG_LEVEL", "loud"),
    ],
)
def test_a_bad_value_is_named_but_not_repeated(load, name, text):
    with pytest.raises(BadInput, match=name) as refusal:
        load(**{"COUNTDOWN_SHARD_COUNT": "8", name: text})
    assert text not in str(refusal.value)


def test_printing_the_settings_shows_no_secret(load):
    assert "hunter2" not in repr(load(DISCORD_TOKEN="hunter2", COUNTDOWN_DATABASE_URL="postgresql://me:hunter2@host"))


def test_a_token_is_saved_through_a_link_in_place_of_the_old_one(tmp_path):
    real, link = tmp_path / "real", tmp_path / ".env"
    real.write_text("# mine\nexport DISCORD_TOKEN=old\nOTHER=é", encoding="utf-16")
    link.symlink_to(real)
    save_token("new", link)
    assert real.read_text(encoding="utf-8") == "# mine\nOTHER=é\nDISCORD_TOKEN=new\n"
    assert set(tmp_path.iterdir()) == {real, link}


def test_the_example_changes_nothing_until_its_lines_are_turned_on(load):
    example = (ROOT / ".env.example").read_text()
    assert load(example) == Settings()
    assert load(example.replace("#COUNTDOWN", "COUNTDOWN")).shard_ids == (0, 1)


@pytest.mark.parametrize("page", [".env.example", "docs/running.md"])
def test_every_setting_is_written_down_and_no_other(page):
    names = {"DISCORD_TOKEN" if f.name == "token" else f"COUNTDOWN_{f.name.upper()}" for f in fields(Settings)}
    assert set(re.findall(r"(?:DISCORD|COUNTDOWN)_[A-Z_]+", (ROOT / page).read_text())) == names
