"""Every stored document gets a version, each mode its own fields, and each stored sentence a code.

No table changes. A row that cannot be understood is left as it is, and is then treated as damaged, as it was before.
"""

import contextlib
import json
import re
from collections import Counter
from collections.abc import Callable
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"

Json = dict[str, Any]

ROWS_AT_A_TIME = 1000
COMPUTER = -1
ERASED = {"(erased)": "␡", "(an erased word)": "␡␡"}
OUTBOX = {
    "posts": "posts",
    "post_count": "count",
    "panel": "display",
    "hindrance": "hindrance",
    "results_shown": "results_shown",
    "corrections": "corrections",
}
MODES_FIELDS = (
    *("day", "zone", "follows", "mixed", "large", "lesson", "format", "games"),
    *("duel", "closes_at", "was_extended", "pings_the_rival", "is_a_quiz", "for_the_season", "named_teams"),
)
REASONS = {
    "not in the dictionary": "not-a-word",
    "not allowed in this server": "banned",
    "too obscure for this server": "too-obscure",
    "not the answer": "not-the-answer",
    "not valid": "erased",
}
SENTENCES = {
    r"look at the tiles first: (?P<value>\d+) is one of them": "idea-a-tile",
    r"look for the factors of (?P<value>\d+): (?P<part>.+)": "idea-factors",
    "do without multiplying: (?P<part>.+)": "idea-without-multiplying",
    "divide to get the number that you need: (?P<part>.+)": "idea-divide",
    "make the multiplier first: (?P<part>.+)": "idea-multiplier-first",
    "make both numbers before you multiply: (?P<part>.+)": "idea-both-first",
    "subtract before you multiply: (?P<part>.+)": "idea-subtract-first",
    "add before you multiply: (?P<part>.+)": "idea-add-first",
    "take one product from another: (?P<part>.+)": "idea-products-apart",
    "add one product to another: (?P<part>.+)": "idea-products-together",
    "multiply past the target, and come back: (?P<part>.+)": "idea-come-back",
    "multiply to get close, and make up the rest: (?P<part>.+)": "idea-get-close",
    r"× and ÷ come before \+ and −, so if you meant (?P<value>\d+), use brackets: (?P<method>.+)": "order-matters",
    r"(?P<step>.+) makes (?P<value>\d+), which is never used": "never-used",
}


def upgrade() -> None:
    has_rounds = sa.literal_column("EXISTS (SELECT 1 FROM rounds WHERE rounds.game = games.id)", sa.Boolean)
    _rewrite("games", ["id"], ["state", "mode", "live_board"], _game_row, has_rounds)
    _rewrite("rounds", ["game", "number"], ["state"], lambda state: [_versioned(_round(state))])
    _rewrite("daily_puzzles", ["day"], ["boards"], lambda boards: [_versioned({"boards": boards})])
    _rewrite("waiting_packs", ["schedule"], ["pack"], lambda pack: [_versioned(pack | {"warnings": []})])
    _rewrite("lessons", ["user_id", "key"], ["state"], lambda state: [_versioned(state)])
    for table, column in (("schedules", "state"), ("notices", "state"), ("servers", "settings")):
        _rewrite(table, ["id"], [column], lambda state: [_versioned(state)])
    _rewrite(
        "answers", ["game", "round", "user_id"], ["fault", "hint"], _answer_row, only="(fault != '' OR hint != '')"
    )
    op.execute("UPDATE answers SET read_as = '␡' WHERE user_id < -1")
    op.execute("UPDATE people SET name = '' WHERE user_id < 0")


def _rewrite(
    name: str, keys: list[str], columns: list[str], reshape: Callable[..., list[Any]], *also: Any, only: str = "1 = 1"
) -> None:
    """`reshape` is given these columns of a row, and whatever is `also` asked for. It returns their new values."""
    connection = op.get_bind()
    table = sa.Table(name, sa.MetaData(), autoload_with=connection, resolve_fks=False)
    key = [table.c[each] for each in keys]
    rows = sa.select(*key, *(table.c[each] for each in columns), *also).where(sa.text(only)).order_by(*key)
    changing = table.update().where(*(each == sa.bindparam(f"_{each.name}") for each in key))
    if "live_board" in columns:  # so that what is null stays null, and does not become JSON's null
        changing = changing.values(live_board=sa.bindparam("live_board", type_=sa.JSON(none_as_null=True)))
    batch = connection.execute(rows.limit(ROWS_AT_A_TIME)).all()
    while batch:
        changes = []
        for row in batch:
            with contextlib.suppress(AttributeError, LookupError, TypeError, ValueError):
                reshaped = dict(zip(columns, reshape(*row[len(keys) :]), strict=True))
                changes.append(reshaped | {f"_{each}": row[place] for place, each in enumerate(keys)})
        if changes:
            connection.execute(changing, changes)
        last = sa.tuple_(*(sa.literal(batch[-1][place], each.type) for place, each in enumerate(key)))
        batch = connection.execute(rows.where(sa.tuple_(*key) > last).limit(ROWS_AT_A_TIME)).all()


def _versioned(fields: Json) -> Json:
    return {"version": 7, **fields}


def _game_row(game: Json, _mode: str, live_board: object, has_rounds: bool) -> list[Any]:
    setup = game["setup"]
    has_a_lobby = setup.get("is_a_quiz") or setup.get("teams") or setup.get("format")
    has_begun = has_rounds or game.get("intervals_taken") or game.get("draws")
    if game["phase"] == "break" and has_a_lobby and not has_begun:
        game["phase"] = "lobby"
    elif game["phase"] == "pairing":
        game["phase"] = "planning"
    setup["mode"] = _mode_of(game)
    setup["teams"] = [name or None for name in setup.pop("team_names", ())] or [""] * setup.get("teams", 0)
    game["setup"] = {name: value for name, value in setup.items() if name not in MODES_FIELDS}
    game["outbox"] = {new: game.pop(old) for old, new in OUTBOX.items() if old in game}
    game["appeals"] = game.pop("challenges", [])
    game["rulings"] = list(map(_ruling, game.get("rulings", ())))
    if proposed := (game.get("proposal") or {}).get("ruling"):
        proposed["official"] = False  # it is not known until it is made
    for name in ("night", "draws", "absent"):
        game.pop(name, None)
    return [_versioned(game), setup["mode"]["name"], _versioned(live_board) if isinstance(live_board, dict) else None]


def _mode_of(game: Json) -> Json:
    """They were told apart by which fields were set."""
    setup = game["setup"]

    def mode(name: str, *kept: str, **more: object) -> Json:
        return {"name": name, **{each: setup[each] for each in kept if each in setup}, **more}

    match setup["mode"]:
        case "daily":
            return mode("daily", "day", "zone", "follows")
        case "practice":
            return mode("practice", "mixed", "large")
        case "drill":
            return mode("drill", "lesson")
        case "later":
            return mode("later turn", "duel", "closes_at", "was_extended", "pings_the_rival")
        case "tournament":
            return mode("tournament", "games", each_game=setup["format"], draws=game["draws"], absent=game["absent"])
    if setup.get("duel"):
        return mode("later duel", "pings_the_rival", absent=game["absent"])
    if sum(seat != COMPUTER for seat in setup["seats"]) > 1:
        return mode("duel", "pings_the_rival")
    if setup.get("is_a_quiz"):
        night = game.get("night") or {}
        return mode("scheduled" if night else "quiz", "for_the_season", standing_teams=setup["named_teams"], **night)
    return mode("game")


def _ruling(ruling: Json) -> Json:
    """One that is older than officials has always counted on the records, as an official's does."""
    erased = {name: ERASED[ruling[name]] for name in ("word", "reason") if ruling.get(name) in ERASED}
    return ruling | erased | {"official": ruling.get("official") is not False}


def _round(round_: Json) -> Json:
    """The first release did not count the words of each length, so those that it kept must do."""
    corner = round_["corner"]
    round_.pop("hints", None)  # practice showed them on its board
    corner["idea"] = _sentence(corner["idea"]) if corner.get("idea") else None
    if round_["board"]["kind"] == "letters" and not corner.get("lengths"):
        allowed = (word for word, allow in corner["rulings"].items() if allow)
        lengths = Counter(len(word) for word in {*corner["words"], corner["obscure"], *allowed} if word)
        corner["lengths"] = [lengths[length] for length in range(max(lengths, default=-1) + 1)]
    return round_


def _answer_row(fault: str, hint: str) -> list[str]:
    return [json.dumps(_reason(fault)) if fault else "", json.dumps(_sentence(hint)) if hint else ""]


def _reason(stored: str) -> Json:
    """It was "@code:detail", and before that its English."""
    found = re.fullmatch(r"@([a-z-]+):(.*)", stored, re.DOTALL)
    code, detail = found.groups() if found else (REASONS.get(stored, "quoted"), stored)
    return {"code": code, "refusal": _sentence(detail)} if code == "quoted" else {"code": code}


def _sentence(english: str) -> Json:
    """A reader's account of one answer could be any of a hundred, so it is kept as its player was told it."""
    for pattern, code in SENTENCES.items():
        if found := re.fullmatch(pattern, english):
            values = found.groupdict()
            return {"code": code, **values} | ({"value": int(values["value"])} if "value" in values else {})
    return {"code": "as-written", "text": english} | ({"typed": ""} if "“" in english else {})
