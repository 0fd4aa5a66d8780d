"""Erasing a person from a game without changing anybody else's score, or giving them a second go."""

import hmac
from dataclasses import replace

from bot.game.kinds import rules_of
from bot.game.modes.channel import mode_of
from bot.game.reasons import ERASED_FAULT
from bot.game.records.erased_text import ERASED, ERASED_WORD
from bot.game.rounds import Answer, Round
from bot.game.scores.marks import ruling_covers
from bot.game.state import COMPUTER, Bar, Game, Ruling


def next_stand_in(game: Game) -> int:
    """The id that the next person to be erased from this game is given."""
    return min(COMPUTER, *game.people) - 1


def keyed_hash(key: str, user: int) -> str:
    """Enough to know somebody again if they come back, without keeping their id."""
    return hmac.digest(key.encode(), str(user).encode(), "sha256").hex()


def bar_on(game: Game, user: int) -> Bar | None:
    return next((bar for bar in game.bars if bar.mark == keyed_hash(game.setup.seed, user)), None)


def forget(game: Game, user: int) -> Game:
    """Their id, name and words go. Who they beat is other people's result, so a nameless score stays."""
    nobody, stood = next_stand_in(game), game.stood
    given_by_others = {
        rules_of(each.board).said(answer)
        for each in game.rounds
        for player, answer in each.answers.items()
        if player != user
    }

    def swap(player: int) -> int:
        return nobody if player == user else player

    def swap_any(player: int | None) -> int | None:
        return None if player is None else swap(player)

    def in_round(round_: Round) -> Round:
        answers = {swap(player): answer for player, answer in round_.answers.items()}
        if theirs := answers.get(nobody):
            fault = ERASED_FAULT if theirs.fault else None
            answers[nobody] = Answer(
                "", ERASED, theirs.value, theirs.fits, fault, stamp=theirs.stamp, after=theirs.after
            )
        contenders = tuple(map(swap, round_.contenders))
        lock_ins = tuple(replace(each, player=swap(each.player)) for each in round_.lock_ins)
        picker = swap_any(round_.picker)
        return replace(round_, answers=answers, picker=picker, contenders=contenders, lock_ins=lock_ins)

    def in_ruling(ruling: Ruling) -> Ruling:
        was_theirs_alone = ruling.word and not ruling.remembered and ruling.word not in given_by_others
        theirs = [(each.number, nobody) for each in game.rounds if ruling.word and user in ruling_covers(ruling, each)]
        return replace(
            ruling,
            word=ERASED_WORD if was_theirs_alone else ruling.word,
            by=swap(ruling.by),
            player=swap_any(ruling.player),
            undone_by=swap_any(ruling.undone_by),
            reason=ERASED if ruling.reason and user in (ruling.by, ruling.player) else ruling.reason,
            erased=(*ruling.erased, *theirs),
        )

    return replace(
        game.with_setup(
            mode=mode_of(game).with_ids_swapped(swap),
            seats=tuple(map(swap, game.setup.seats)),
            setter=swap_any(game.setup.setter),
            pack_name="" if user == game.setup.setter else game.setup.pack_name,
        ),
        hosts=tuple(map(swap, game.hosts)),
        people={swap(p): replace(person, name="") if p == user else person for p, person in game.people.items()},
        rounds=tuple(map(in_round, game.rounds)),
        rulings=tuple(map(in_ruling, game.rulings)),
        resigned=swap_any(game.resigned),
        stood=stood and replace(stood, last=swap_any(stood.last), answerable=tuple(map(swap, stood.answerable))),
        paused_by=swap_any(game.paused_by),
        appeals=tuple(each for each in game.appeals if each.player != user),
        skipped=None,
        proposal=None,
        bars=(*game.bars, *_bars_for(game, user)),
        edition=game.edition + 1,
    )


def _bars_for(game: Game, user: int) -> list[Bar]:
    if game.over or not mode_of(game).is_a_contest:
        return []
    if user in game.taken_out:
        return [Bar(keyed_hash(game.setup.seed, user), whole_game=True, was_taken_out=True)]
    is_setter = user == game.setup.setter
    has_answered = game.taking_answers and user in game.round.answers
    return [Bar(keyed_hash(game.setup.seed, user), whole_game=is_setter)] if is_setter or has_answered else []
