"""The schema. Times are seconds since 1970, since SQLite drops time zones.

`home` is a server's id, or a DM's own: whatever is kept for one home is never shown in another.
"""

from typing import Any

from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text

from bot.game.records.results import COUNTS
from bot.game.records.rivalries import COUNTS as RIVALRY_COUNTS

metadata = MetaData()


def _key(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def _needed(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


def _game_key() -> Column[str]:
    return Column("game", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)


def _schedule_key() -> Column[str]:
    return Column("schedule", Text, ForeignKey("schedules.id", ondelete="CASCADE"), primary_key=True)


def _placing() -> list[Column[Any]]:
    kinds = {"season": Text, "ended_at": Double, "name": Text, "place": Integer, "points": Integer}
    return [_needed(name, kind) for name, kind in kinds.items()]


def _counts() -> list[Column[int]]:
    return [_needed(name, Integer) for name in COUNTS]


# Games, as they are played

games = Table(
    "games",
    metadata,
    _key("id", Text),
    _needed("home", BigInteger),
    _needed("guild", BigInteger),
    _needed("channel", BigInteger),
    _needed("mode", Text),
    Column("slot", Text, unique=True),  # makes it one game to a channel, and one daily to a player and day
    Column("due_at", Double),
    _needed("alive_at", Double),
    _needed("started_at", Double),
    _needed("edition", Integer),
    Column("live_tiles", Text),  # the key of the board that it has on show in a server
    Column("live_board", JSON(none_as_null=True)),  # what the solver lock guards; see `solver_lock.Guarded`
    _needed("state", JSON),
    Column("lock_lapses_at", Double),
    Column("setter", BigInteger),
    Column("set_aside_at", Double),  # when it was found to be damaged
    Column("audience", BigInteger),  # until it is over: its home, or the one player of a private game
    Column("open_until", Double),  # once it is over: how long an official can rule on it
    Column("disputes", Integer),  # how many wait
    Index("games_by_audience", "audience", "mode"),
    Index("games_by_home", "home", "open_until"),
    Index("games_by_channel", "channel", "mode", "started_at"),
    Index("games_by_due", "due_at"),
    Index("games_by_live_tiles", "live_tiles"),
)
people = Table(
    "people",
    metadata,
    _game_key(),
    _key("user_id", BigInteger),
    _needed("position", Integer),
    _needed("name", Text),
    Column("joined", Integer),
    Column("team", Integer),
    Index("people_by_user", "user_id"),
)
rounds = Table(
    "rounds",
    metadata,
    _game_key(),
    _key("number", Integer),
    _needed("home", BigInteger),
    Column("conundrum_at", Double),  # when it was dealt, if its kind never repeats an answer
    _needed("state", JSON),
    Index("rounds_by_conundrum", "home", "conundrum_at"),
)
answers = Table(
    "answers",
    metadata,
    _game_key(),
    _key("round", Integer),
    _key("user_id", BigInteger),
    _needed("typed", Text),
    _needed("read_as", Text),
    _needed("value", Text),  # eight tiles could pass 64 bits
    _needed("fits", Boolean),
    _needed("fault", Text),  # this and `hint` are phrases; see `documents.phrase_column`
    _needed("offensive", Boolean),
    _needed("hint", Text),
    _needed("stamp", Double),
    _needed("after", Double),
)

regulars = Table("regulars", metadata, _key("user_id", BigInteger), _key("home", BigInteger))  # they have played there

kinds_played = Table(
    "kinds_played",
    metadata,
    _key("user_id", BigInteger),
    _key("kind", Text),
    _needed("home", BigInteger),  # the latest
)

erasures = Table("erasures", metadata, _key("user_id", BigInteger))  # that have been asked for, and are not finished

# Records, kept up as games end, so that reading them never goes through the answers

results = Table(
    "results",
    metadata,
    _game_key(),
    _key("user_id", BigInteger),
    _needed("home", BigInteger),
    _needed("ended_at", Double),
    _needed("best_word", Text),
    _needed("word_length", Integer),
    *_counts(),
    Column("elo_before", Double),  # these two are null if the game was not rated
    Column("elo_change", Double),
    Column("solo_day", Text),  # of a game alone or against the computer
    Index("results_by_time", "user_id", "home", "games", "ended_at"),
    Index("results_by_word", "user_id", "home", "word_length", "ended_at"),
)
tallies = Table(
    "tallies",
    metadata,
    _key("home", BigInteger),
    _key("period", Text),
    _key("user_id", BigInteger),
    *_counts(),
    Index("tallies_by_points", "home", "period", "points", "user_id"),
    Index("tallies_by_user", "user_id"),
)
members = Table(
    "members",
    metadata,
    _key("home", BigInteger),
    _key("user_id", BigInteger),
    _needed("name", Text),
    Column("elo", Double),
    Column("rating", Integer),  # the same, rounded
    Index("members_by_rating", "home", "rating", "user_id"),
    Index("members_by_user", "user_id"),
)
appearances = Table(  # in every game that is over, though it may not count
    "appearances",
    metadata,
    _game_key(),
    _key("user_id", BigInteger),
    _needed("home", BigInteger),
    _needed("ended_at", Double),
    _needed("listed", Boolean),  # in /history. The rest are here for the coach
    *(_needed(name, Integer) for name in ("place", "players", "points", "against")),
    Column("coached_at", Double),  # when its misses became lessons
    Index("appearances_by_home", "user_id", "home", "listed", "ended_at"),
    Index("appearances_by_time", "user_id", "ended_at"),
)

rivalries = Table(  # each is here both ways round
    "rivalries",
    metadata,
    _key("home", BigInteger),
    _key("user_id", BigInteger),
    _key("rival", BigInteger),
    *(_needed(name, Integer) for name in RIVALRY_COUNTS),
    Index("rivalries_by_user", "user_id"),
    Index("rivalries_by_rival", "rival"),
)

lessons = Table("lessons", metadata, _key("user_id", BigInteger), _key("key", Text), _needed("state", JSON))
trainees = Table("trainees", metadata, _key("user_id", BigInteger), _needed("state", JSON))

daily_puzzles = Table("daily_puzzles", metadata, _key("day", Text), _key("language", Text), _needed("boards", JSON))
spent_dailies = Table(  # those who erased their data after starting the day's daily, until the day is over
    "spent_dailies", metadata, _key("day", Text), _key("mark", Text), _needed("key", Text)
)
daily_results = Table(
    "daily_results",
    metadata,
    _key("user_id", BigInteger),
    _key("day", Text),
    _key("language", Text),
    _needed("home", BigInteger),
    _needed("points", Integer),
    _needed("streak", Integer),
    Index("daily_results_by_home", "home", "day"),
    Index("daily_results_by_day", "day", "points"),
)

# Quiz nights

teams = Table(
    "teams",
    metadata,
    _key("home", BigInteger),
    _key("team", Text),  # the key of its name
    _needed("name", Text),
    _needed("founded_at", Double),
)
team_founders = Table(
    "team_founders",
    metadata,
    _key("home", BigInteger),
    _key("team", Text),
    _needed("user_id", BigInteger),
)

team_members = Table(
    "team_members",
    metadata,
    _key("home", BigInteger),
    _key("user_id", BigInteger),
    _needed("team", Text),
    _needed("name", Text),
    Index("team_members_by_user", "user_id"),
)
seasons = Table(
    "seasons",
    metadata,
    _key("id", Text),
    _needed("home", BigInteger),
    _needed("name", Text),
    Column("best", Integer),
    _needed("started_at", Double),
    Column("ended_at", Double),
    Index("seasons_by_home", "home"),
)
season_players = Table(
    "season_players",
    metadata,
    _game_key(),
    _key("user_id", BigInteger),
    *_placing(),
    Index("season_players_by_season", "season"),
    Index("season_players_by_user", "user_id"),
)
season_teams = Table(
    "season_teams",
    metadata,
    _game_key(),
    _key("team", Text),
    *_placing(),
    Index("season_teams_by_season", "season"),
)
struck_nights = Table("struck_nights", metadata, _game_key())

season_adjustments = Table(
    "season_adjustments",
    metadata,
    _key("id", Text),
    _needed("home", BigInteger),
    _needed("season", Text),
    _needed("made_at", Double),
    Column("user_id", BigInteger),  # it has one of these two
    Column("team", Text),
    _needed("name", Text),
    _needed("points", Integer),
    Index("season_adjustments_by_home", "home", "season"),
)

schedules = Table(
    "schedules",
    metadata,
    _key("id", Text),
    _needed("home", BigInteger),
    _needed("channel", BigInteger),
    Column("due_at", Double),
    _needed("state", JSON),
    Index("schedules_by_home", "home"),
    Index("schedules_by_channel", "channel"),
    Index("schedules_by_due", "due_at"),
)
schedule_people = Table(
    "schedule_people",
    metadata,
    _schedule_key(),
    _key("part", Text),  # host or reminded
    _key("user_id", BigInteger),
    _needed("name", Text),
    Index("schedule_people_by_user", "user_id"),
)
waiting_packs = Table(
    "waiting_packs",
    metadata,
    _schedule_key(),
    _key("night", Integer),
    _needed("user_id", BigInteger),
    _needed("name", Text),
    _needed("pack", JSON),
    Index("waiting_packs_by_user", "user_id"),
)
notices = Table(
    "notices",
    metadata,
    _key("id", Text),
    _needed("home", BigInteger),
    Column("schedule", Text),  # or whatever else is its `subject`; null for the daily's post
    _needed("due_at", Double),
    _needed("state", JSON),
    Index("notices_by_home", "home"),
    Index("notices_by_due", "due_at"),
)

announcements = Table(  # the latest message about each schedule, and each season's ceremony
    "announcements",
    metadata,
    _key("about", Text),
    _needed("home", BigInteger),
    _needed("channel", BigInteger),
    _needed("display", JSON),
)

# Leagues

leagues = Table(
    "leagues",
    metadata,
    _key("id", Text),
    _needed("home", BigInteger),
    _needed("channel", BigInteger),
    Column("number", Integer),  # one that is called off gives its own up
    Column("due_at", Double),
    _needed("state", JSON),
    Index("leagues_by_home", "home", "number"),
    Index("leagues_by_due", "due_at"),
)
league_members = Table(
    "league_members",
    metadata,
    Column("league", Text, ForeignKey("leagues.id", ondelete="CASCADE"), primary_key=True),
    _key("user_id", BigInteger),
    _needed("home", BigInteger),
    _needed("name", Text),
    Column("seat", Integer),  # once it has begun
    Index("league_members_by_user", "user_id"),
)

# The console

changes = Table(
    "changes",
    metadata,
    _key("id", Text),
    _needed("home", BigInteger),
    _needed("made_at", Double),
    _needed("state", JSON),
    Index("changes_by_home", "home", "made_at"),
)

change_people = Table(
    "change_people",
    metadata,
    Column("change", Text, ForeignKey("changes.id", ondelete="CASCADE"), primary_key=True),
    _key("part", Text),  # official or member
    _needed("user_id", BigInteger),
    _needed("name", Text),
    Index("change_people_by_user", "user_id"),
)

suspensions = Table(  # they name nobody, and so outlast an erasure
    "suspensions",
    metadata,
    _key("home", BigInteger),
    _key("mark", Text),
    _needed("key", Text),
    Column("until", Double),
)

suspended = Table(
    "suspended",
    metadata,
    _key("home", BigInteger),
    _key("mark", Text),
    _needed("user_id", BigInteger),
    _needed("name", Text),
)

# Servers

servers = Table(
    "servers",
    metadata,
    _key("id", BigInteger),
    _needed("settings", JSON),
    Column("left_at", Double),
    Column("zone", Text),  # these two are from its settings, for the solver lock. They are null for UTC
    Column("behind_utc", Integer),
    Column("language", Text),  # from its settings too, and null for English
    Index("servers_by_lag", "behind_utc"),
)
