"""The messages of a game in play: its opening, the pick and the board."""

import math

from bot.game import clock
from bot.game.events import Help
from bot.game.playing import MOST_HINTS, choices
from bot.game.rounds import Kind, Round
from bot.game.scoring import valid_answers
from bot.game.state import COMPUTER, Game, Mode, Phase, Scoring
from bot.render.answers import in_public
from bot.render.cards import Button, Card, Tiles, rows
from bot.render.friendlies import friendly_line
from bot.render.hints import hints
from bot.render.standings import name, side_name
from bot.render.text import count, escape, lines, listed, relative, tiles_line
from solvers.letters.piles import MAX_VOWELS, MIN_VOWELS

_TASKS = {
    Kind.LETTERS: "Make the longest word you can, using each letter at most once.",
    Kind.NUMBERS: "Reach the target with + − × ÷, using each tile at most once. Show your working.",
    Kind.CONUNDRUM: "Unscramble the word that uses every letter.",
}
_SCORING = {
    Scoring.EVERYONE: "Every valid answer scores.",
    Scoring.SHOW: "As on TV, only the best answer in each round scores.",
}


def round_title(game: Game, round_: Round) -> str:
    kind = "Teaser" if round_.board.clue and round_.kind is Kind.CONUNDRUM else round_.kind.title()
    if game.mode is Mode.PRACTICE:
        return f"Practice: {kind}"
    if round_.contenders:
        return f"Tie-break {round_.number - len(game.setup.plan)}: {kind}"
    return f"{'Daily' if game.mode is Mode.DAILY else 'Round'} {round_.number} of {len(game.setup.plan)}: {kind}"


def next_button(game: Game) -> Button:
    return Button("Next", ("next", game.id, len(game.closed_rounds)), "success")


def opening_card(game: Game) -> Card:
    setup, host = game.setup, name(game, game.hosts[0])
    if game.mode is Mode.PRACTICE:
        rules = "There is no clock. The first to match Dictionary Corner wins a point, and the next puzzle comes."
        return Card(lines("## Practice is open", rules), tip="/practice stop closes it.")
    summary = f"{count(len(setup.plan), 'round')}. {_SCORING[setup.scoring]}"
    if game.phase is Phase.INVITED:
        challenge = f"{host} challenges **{name(game, setup.seats[1])}** to a duel."
        lapses = f"The invitation lapses {relative(game.since + clock.INVITATION_SECONDS)}."
        replies = [Button("Accept", ("duel", game.id, 1), "success"), Button("Decline", ("duel", game.id, 0))]
        return Card(lines("## ⚔️ Countdown duel", challenge, summary, lapses), rows(replies))
    who = " v ".join(name(game, seat) for seat in setup.seats) or f"Hosted by {host}. Anyone can play: just answer"
    teams = [Button(f"Team {n}", ("team", game.id, n), "primary") for n in range(1, setup.teams + 1)]
    waiting = game.phase is Phase.BREAK
    start = (
        "The host starts it with Next."
        if setup.host_paced
        else f"It starts {relative(game.since + clock.TEAM_SECONDS)}."
    )
    text = lines(
        "## ⏱️ Countdown",
        f"{who}." if len(setup.seats) != 1 else None,
        summary,
        "Choose a team, or be put in the smallest. A team scores its best answer each round." if teams else None,
        friendly_line(game),
        start if waiting else None,
    )
    return Card(text, rows(teams) + rows(_start_button(game)))


def pack_receipt(game: Game) -> Card:
    """The private reply to a host who starts a game with a pack."""
    ready = f"✅ Your pack has {count(len(game.setup.plan), 'round')}. The game opens in the channel now."
    tip = "With /settings officials, a server can make its hosts officials." if game.friendly else ""
    return Card(lines(ready, friendly_line(game)), rows(_start_button(game)), tip=tip)


def _start_button(game: Game) -> list[Button]:
    is_waiting = game.phase is Phase.BREAK and game.setup.host_paced and not game.rounds
    return [next_button(game)] if is_waiting else []


def pick_card(game: Game, round_: Round) -> Card:
    assert round_.picker is not None
    title, picker, drawn = f"### {round_title(game, round_)}", name(game, round_.picker), round_.board.letters
    if game.phase is not Phase.PICKING or round_ is not game.round:
        return Card(f"-# Round {round_.number} was {picker}'s pick.")
    allowed = choices(round_)

    def button(label: str, choice: str | int) -> Button:
        action = ("pick", game.id, round_.number, choice)
        return Button(label, action, "primary" if isinstance(choice, str) else "secondary", choice in allowed)

    if round_.kind is Kind.NUMBERS:
        question = f"**{picker}**, how many large numbers (25, 50, 75, 100)?"
        buttons = rows([button(f"{n} large", n) for n in allowed])
    else:
        question = f"**{picker}**, pick nine letters with three to five vowels."
        totals = [button(f"{n} vowels", n) for n in range(MIN_VOWELS, MAX_VOWELS + 1)]
        buttons = rows([button("Vowel", "vowel"), button("Consonant", "consonant")]) + rows(totals)
    so_far = f"So far: **{' '.join(drawn)}**" if drawn else None
    tip = "Paused." if game.paused else f"After {clock.PICK_SECONDS} seconds I'll pick for you."
    return Card(lines(title, question, so_far), buttons, tip=tip)


def board_card(game: Game, round_: Round, now: float) -> Card:
    board = round_.board
    head = lines(
        f"## {round_title(game, round_)}",
        tiles_line(board.tiles, board.target),
        f"Clue: {escape(board.clue)}" if board.clue else None,
    )
    picture = Tiles(board.tiles, board.target) if game.setup.pictures else None
    if round_.closed or game.over:
        return Card(lines(head, "-# Finished."), picture=picture)
    buttons = [Button("Answer", ("answer", game.id, round_.number), "primary")]
    if game.mode is Mode.PRACTICE:
        status = lines(*hints(round_), _best_so_far(game, round_))
        buttons += [Button(each.title(), ("assist", game.id, each), enabled=_offers(round_, each)) for each in Help]
    else:
        level = listed([side_name(game, side) for side in round_.contenders], 10)
        status = lines(f"Only for {level}: the first right answer wins." if level else None, _clock(game, now))
    one_guess = " One guess each." if round_.kind is Kind.CONUNDRUM and game.mode is not Mode.PRACTICE else ""
    tip = "Tap Answer, or use /answer. Answers are secret until the reveal." if game.mode is Mode.GAME else ""
    return Card(lines(head, _TASKS[round_.kind] + one_guess, status), rows(buttons), picture, tip=tip)


def _clock(game: Game, now: float) -> str:
    """Phones may freeze a relative timestamp, so the seconds are written out too."""
    round_ = game.round
    left = max(0, (round_.seconds or 0) - clock.reading(game, now))
    answered = sum(player != COMPUTER for player in round_.answers)
    tally = f" · {answered:,} answered" if answered else ""
    if game.paused:
        return f"⏸️ Paused with {count(math.ceil(left), 'second')} left{tally}"
    return f"⏱️ **{count(round(left), 'second')}** left · ends {relative(now + left)}{tally}"


def _offers(round_: Round, help_: Help) -> bool:
    return help_ is not Help.HINT or round_.hints < MOST_HINTS


def _best_so_far(game: Game, round_: Round) -> str | None:
    best = next(iter(valid_answers(game, round_).items()), None)
    return best and f"Best so far: **{in_public(round_.board, best[1])}** by {name(game, best[0])}"
