import pytest

from bot.host import login
from bot.host.settings import NO_TOKEN, SettingsError, misspelling, read_settings, why_no_token


@pytest.fixture
def read(tmp_path):
    def read(data=b"", **environment):
        file = tmp_path / ".env"
        file.write_bytes(data if isinstance(data, bytes) else data.encode())
        return read_settings(file, environment)

    return read


@pytest.mark.parametrize(
    "data",
    [
        "DISCORD_TOKEN=a.b-c",
        "\ufeffDISCORD_TOKEN=a.b-c\r\n",
        "# för Åsa\rDISCORD_TOKEN = 'a.b-c'  # mine\r".encode("cp1252"),
        "export discord_token=“a.b-c”\n",
        "DISCORD_TOKEN=Bot a.b-c\nLOG_LEVEL=\n",
        "DISCORD_TOKEN=a.b-c\r\n".encode("utf-16"),
        "\ufeffDISCORD_TOKEN=a.b-c\r\n".encode("utf-16-be"),
    ],
)
def test_a_file_is_read_however_it_was_saved(read, data):
    assert read(data).discord_token.get_secret_value() == "a.b-c"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_folder_keeps_its_letters(read, encoding):
    assert read("BACKUP_FOLDER=Åsa–spel".encode(encoding)).backup_folder.name == "Åsa–spel"


def test_the_environment_wins_unless_it_is_empty(read):
    settings = read("LOG_LEVEL=debug\nSHARD_COUNT=2", LOG_LEVEL="warning", SHARD_COUNT="")
    assert (settings.log_level, settings.shard_count) == ("WARNING", 2)


@pytest.mark.parametrize("ids", ["0,1,2", "0-2", "[2, 1, 0]", "0 1; 2"])
def test_shard_ids(read, ids):
    assert read(SHARD_COUNT="4", SHARD_IDS=ids).shard_ids == [0, 1, 2]


@pytest.mark.parametrize("games", ["vaesen,tarot", "Tarot, Vaesen", "vaesen; tarot;"])
def test_games(read, games):
    assert read(GAMES=games).games == {"vaesen", "tarot"}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("DISCORD_TOKEN=secret words", "DISCORD_TOKEN must be"),
        ("LOG_LEVEL=secret", "LOG_LEVEL must be DEBUG"),
        ("GAMES=vaesen,secret", "GAMES must be some of"),
        ("GAMES=,", "GAMES must be some of"),
        ("SHARD_IDS=0", "needs a SHARD_COUNT"),
        ("SHARD_COUNT=2\nSHARD_IDS=2", "needs a SHARD_COUNT"),
        ("SHARD_COUNT=2\nSHARD_IDS=secret", "SHARD_IDS must be"),
        ("DISCORD_API_URL=secret", "DISCORD_API_URL must be"),
        ("LOG_LEVEL=INFO\n\nsecret\n", "Line 3 of"),
        ("DISCORD_TOKEN: secret\n", "Line 1 of"),
        (b"PK\x03\x04\x00\x00secret", "Line 1 of"),
    ],
)
def test_a_bad_setting_is_named_and_its_value_is_not(read, data, cause):
    with pytest.raises(SettingsError, match=cause) as caught:
        read(data)
    assert "secret" not in str(caught.value)


def test_secrets_stay_out_of_repr(read):
    assert "secret" not in repr(read(DISCORD_TOKEN="secret", DATABASE_URL="postgres://u:secret@h"))


@pytest.mark.parametrize("written", ['"{}"', "'{}'", "{}"])
def test_a_windows_path_keeps_its_backslashes(read, written):
    url = r"sqlite:///C:\bots\new\tables\facedown.db"
    assert read("DATABASE_URL=" + written.format(url)).database_url.get_secret_value() == url


@pytest.mark.parametrize("name", [".env.txt", ".env.example"])
def test_a_token_in_a_file_that_is_not_read_is_pointed_to(tmp_path, name):
    (tmp_path / name).write_text("DISCORD_TOKEN=\n")
    assert why_no_token(tmp_path) == NO_TOKEN

    (tmp_path / name).write_text("DISCORD_TOKEN=a.b-c\n")
    assert why_no_token(tmp_path).startswith(f"DISCORD_TOKEN is in {name},")


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("<a.b-c>", "between < and >"),
        ("900000000000000001", "an application id"),
        ("aB3_" * 8, "a client secret"),
        ("0f" * 32, "a public key"),
    ],
)
def test_what_was_pasted_in_place_of_the_token_is_named(read, given, cause):
    with pytest.raises(SettingsError, match=cause) as caught:
        login.token(read(DISCORD_TOKEN=given))
    assert given not in str(caught.value)


def test_a_misspelt_name_is_pointed_out_and_another_programs_is_not(read, tmp_path):
    read("POSTGRES_PASSWORD=x\nCOMPOSE_PROFILES=postgres\ngames=d10")
    assert misspelling(tmp_path / ".env") is None
    read("DATABSE_URL=postgresql://host/name")
    assert misspelling(tmp_path / ".env").endswith("is not read: it may be meant for DATABASE_URL")


def test_the_backup_folder_may_be_under_the_home_folder(read, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    assert read("BACKUP_FOLDER=~/backups").backup_folder == tmp_path / "backups"
