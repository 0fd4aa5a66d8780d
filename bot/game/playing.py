"""What players do: accept a duel, join a team, pick, answer, and ask for help in practice."""

from collections import Counter
from dataclasses import replace

from bot.game import clock, flow
from bot.game.events import Answered, AskedForHelp, ChoseTeam, Help, Picked, Replied, Who
from bot.game.forgetting import bar_on
from bot.game.judge import merit
from bot.game.rounds import Answer, Kind, Round
from bot.game.scoring import over_the_corner
from bot.game.state import Ending, Game, Mode, Person, Phase
from solvers.errors import AgainstTheRules
from solvers.letters.piles import MAX_VOWELS, MIN_VOWELS, VOWELS, draw_letter
from solvers.letters.rack import SHOW_TILES
from solvers.numbers.puzzle import LARGE_TILES

MOST_HINTS = 3
CLOCK_SKEW_SECONDS = 1


def reply(game: Game, event: Replied, now: float) -> Game:
    if game.phase is not Phase.INVITED:
        raise AgainstTheRules("that invitation is no longer open")
    challenger, opponent = game.setup.seats[:2]
    if event.who.id != opponent and (event.accept or event.who.id != challenger):
        raise AgainstTheRules(f"that invitation is for {game.name(opponent)}")
    if not event.accept:
        return flow.end(game, Ending.DECLINED, now)
    return flow.enter(game, Phase.BREAK, now) if game.paused else flow.begin_round(game, now)


def choose_team(game: Game, event: ChoseTeam) -> Game:
    if game.over or not 1 <= event.team <= game.setup.teams:
        raise AgainstTheRules("that team is not taking players")
    _check_may_play(game, event.who)
    if game.side(event.who.id) != event.team and any(event.who.id in each.answers for each in game.rounds):
        raise AgainstTheRules(f"you have answered for Team {game.side(event.who.id)}, so you stay with them")
    if game.rounds and game.round.contenders:
        raise AgainstTheRules("the teams are fixed for the tie-break")
    return _join(game, event.who, event.team)


def choices(round_: Round) -> list[str | int]:
    """What the picker may ask for now."""
    if round_.kind is Kind.NUMBERS:
        return list(range(len(LARGE_TILES) + 1))
    drawn = round_.board.letters
    vowels = sum(letter in VOWELS for letter in drawn)
    totals = [n for n in range(MIN_VOWELS, MAX_VOWELS + 1) if vowels <= n <= vowels + SHOW_TILES - len(drawn)]
    piles = {"vowel": vowels < MAX_VOWELS, "consonant": len(drawn) - vowels < SHOW_TILES - MIN_VOWELS}
    return [*(pile for pile, allowed in piles.items() if allowed), *totals]


def pick(game: Game, event: Picked, now: float) -> Game:
    if game.phase is not Phase.PICKING or event.round != game.round.number:
        raise AgainstTheRules("those tiles have been picked already")
    round_ = game.round
    assert round_.picker is not None
    if event.who.id != round_.picker:
        raise AgainstTheRules(f"it is {game.name(round_.picker)}'s turn to pick")
    if game.paused:
        raise AgainstTheRules("the game is paused")
    if event.choice not in choices(round_):
        rule = "0 to 4 large numbers" if round_.kind is Kind.NUMBERS else "three to five vowels"
        raise AgainstTheRules(f"there must be {rule}")
    if isinstance(event.choice, int):
        is_numbers = round_.kind is Kind.NUMBERS
        picked = replace(round_, large=event.choice) if is_numbers else replace(round_, vowels=event.choice)
        return flow.enter(game.with_round(picked), Phase.DEALING, now)
    drawn = round_.board.letters
    drawn += draw_letter(game.random(drawn), drawn, vowel=event.choice == "vowel")
    game = game.with_round(replace(round_, board=replace(round_.board, letters=drawn)))
    return flow.enter(game, Phase.DEALING if len(drawn) == SHOW_TILES else Phase.PICKING, now)


def check_may_answer(game: Game, who: Who, round_number: int, stamp: float) -> None:
    if not game.taking_answers or round_number != game.round.number:
        raise AgainstTheRules(why_closed(game, round_number))
    round_ = game.round
    _check_may_play(game, who)
    if round_.contenders and game.side(who.id) not in round_.contenders:
        raise AgainstTheRules("this tie-break is only for those who are level in first place")
    if round_.dealt_at and stamp < round_.dealt_at - CLOCK_SKEW_SECONDS:
        raise AgainstTheRules("you sent that before these tiles were up")
    buzzer = clock.buzzer(game)
    if buzzer is not None and clock.reading(game, stamp) > buzzer:
        raise AgainstTheRules("time was up when you sent that")
    earlier = round_.answers.get(who.id)
    if round_.kind is Kind.CONUNDRUM and game.mode is not Mode.PRACTICE and earlier and earlier.fits:
        raise AgainstTheRules(f"a conundrum allows one guess, and yours was {earlier.read_as}")


def answer(game: Game, event: Answered, now: float) -> Game:
    check_may_answer(game, event.who, event.round, event.answer.stamp)
    new = replace(event.answer, after=clock.reading(game, event.answer.stamp))
    if game.mode is Mode.PRACTICE:
        game = replace(game, since=now)  # the solver lock lasts while somebody is trying
    if not _replaces(game, new, game.round.answers.get(event.who.id)):
        return game
    if event.who.id not in game.people or game.people[event.who.id].joined is None:
        game = _join(game, event.who, _smallest_team(game) if game.setup.teams else None)
    game = game.with_round(replace(game.round, answers=game.round.answers | {event.who.id: new}))
    if game.mode is Mode.PRACTICE and not new.fault and over_the_corner(game.round, new) >= 0:
        return flow.close_round(game, now)
    return game


def give_help(game: Game, event: AskedForHelp, now: float) -> Game:
    if game.mode is not Mode.PRACTICE or not game.taking_answers:
        raise AgainstTheRules("that puzzle is over")
    game, round_, board = replace(game, since=now), game.round, game.round.board
    match event.help:
        case Help.HINT:
            return game.with_round(replace(round_, hints=min(round_.hints + 1, MOST_HINTS)))
        case Help.REVEAL:
            return flow.close_round(game, now)
        case Help.SHUFFLE:
            shuffled = game.random(now).sample
            letters = "".join(shuffled(board.letters, len(board.letters)))
            numbers = tuple(shuffled(board.numbers, len(board.numbers)))
            if letters in round_.corner.words:
                return game
            return game.with_round(replace(round_, board=replace(board, letters=letters, numbers=numbers)))


def _replaces(game: Game, new: Answer, old: Answer | None) -> bool:
    """The latest answer that fits the tiles stands. In practice, where the verdict is no secret, the best."""
    if old is None:
        return True
    if game.mode is Mode.PRACTICE:
        board = game.round.board
        return not new.fault and (bool(old.fault) or merit(board, new.value) > merit(board, old.value))
    return (new.fits, new.stamp) >= (old.fits, old.stamp)


def why_closed(game: Game, round_number: int) -> str:
    if game.mode is Mode.PRACTICE:
        return "that puzzle is over" if game.over else "the next puzzle is on its way"
    if game.over:
        return "that game is over"
    if 0 < round_number <= len(game.closed_rounds):
        return f"round {round_number} is over"
    return "the round has not started yet"


def _check_may_play(game: Game, who: Who) -> None:
    bar = bar_on(game, who.id)
    if who.id == game.setup.setter or (bar and bar.whole_game):
        raise AgainstTheRules("you supplied the pack, so you cannot score")
    if bar:
        raise AgainstTheRules("you answered this round before you erased your data, so join in from the next")
    if game.setup.seats and who.id not in game.setup.seats:
        raise AgainstTheRules(f"this game is just for {' and '.join(map(game.name, game.setup.seats))}")


def _join(game: Game, who: Who, team: int | None) -> Game:
    known = game.people.get(who.id)
    first_round = known.joined if known and known.joined else len(game.closed_rounds) + 1
    return replace(game, people=game.people | {who.id: Person(who.name, first_round, team)})


def _smallest_team(game: Game) -> int:
    sizes = Counter(person.team for person in game.people.values())
    return min(range(1, game.setup.teams + 1), key=sizes.__getitem__)
