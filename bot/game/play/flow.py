"""Moving a game from one phase to the next."""

from dataclasses import replace

from bot.game.kinds import rules_of, tie_break
from bot.game.modes.channel import mode_of
from bot.game.play import clock
from bot.game.rounds import Round
from bot.game.scores.standings import leaders
from bot.game.state import COMPUTER, Ending, Game, Phase, Post, Stood, Topic

MOST_TIE_BREAKS = 3
SILENT_ROUNDS = 2  # running, that end a game
SILENT_QUIZ_ROUNDS = 5  # or one with a pack or a lobby, once anybody has come

# From each phase, where a game can go and why. Any phase can also go to OVER: the game is stopped, its channel is
# deleted or needed, or it is left waiting. A pause holds a game in its phase. A new game is in INVITED if it is a duel,
# in LOBBY if it has a lobby, and otherwise begins its first round. The state machine's test holds the game to this.
MOVES = {
    Phase.INVITED: {
        Phase.PICKING: "accepted, and players pick",
        Phase.DEALING: "accepted",
        Phase.BREAK: "accepted in a pause",
        Phase.OVER: "declined, or it lapsed",
    },
    Phase.LOBBY: {
        Phase.PLANNING: "Next, in a tournament",
        Phase.PICKING: "Next, a skip or the deadline, and a player is to pick",
        Phase.DEALING: "Next, a skip or the deadline",
        Phase.BREAK: "the same, and the pack begins with an interval",
        Phase.OVER: "its night was missed",
    },
    Phase.BREAK: {
        Phase.PLANNING: "Next, before one of a tournament's games",
        Phase.PICKING: "Next, a skip or the deadline, and a player is to pick",
        Phase.DEALING: "Next, a skip or the deadline",
        Phase.OVER: "a ruling has broken the tie, or the pack ends with an interval",
    },
    Phase.PLANNING: {Phase.BREAK: "a worker has made the draw", Phase.OVER: "too few players are left"},
    Phase.PICKING: {Phase.DEALING: "the pick is finished, a skip, or the deadline"},
    Phase.DEALING: {Phase.POSTING: "a worker has dealt"},
    Phase.POSTING: {Phase.OPEN: "the board is up, so the clock starts", Phase.OVER: "a practice puzzle is won"},
    Phase.OPEN: {
        Phase.BREAK: "the buzzer, with a round, an interval or a tie-break to come",
        Phase.OVER: "the last buzzer, silent rounds, or a practice puzzle is won or revealed",
    },
    Phase.OVER: {},
}


def owe(game: Game, topic: Topic) -> Game:
    """The game, with one more message owed to its channel."""
    if not mode_of(game).is_in_a_channel:
        return game
    post = Post(game.outbox.count, topic, len(game.rounds))
    return game.with_outbox(posts=(*game.outbox.posts, post), count=post.serial + 1)


def enter(game: Game, phase: Phase, now: float) -> Game:
    is_same_wait = phase is game.phase or phase is Phase.OPEN  # a round is one wait, from its deal to its close
    return replace(game, phase=phase, since=now, moved_at=game.moved_at if is_same_wait else now)


def begin_round(game: Game, now: float) -> Game:
    """Start the next round, after any interval; or finish, if a ruling in the break has settled the tie."""
    game = mode_of(game).close_lobby(game) if game.in_lobby else game.without_posts(Topic.INTERVAL)
    if _has_an_interval_due(game):
        resting = replace(enter(game, Phase.BREAK, now), moved_at=now, intervals_taken=game.intervals_taken + 1)
        return owe(resting, Topic.INTERVAL)
    if not _has_another_round(game):
        return end(game, Ending.FINISHED, now)
    if mode_of(game).needs_planning(game):
        return enter(game, Phase.PLANNING, now)

    plan, played = game.setup.plan, len(game.rounds)
    board = plan[played] if played < len(plan) else tie_break(game.setup.variant, game.setup.language)
    is_picked = game.setup.players_pick and rules_of(board).picks and board.is_left_to_pick
    round_ = Round(
        number=played + 1,
        board=board,
        seconds=clock.time_allowed(game, board),
        picker=_next_picker(game) if is_picked else None,
        vowels=board.vowels,
        large=board.large,
        contenders=leaders(game) if played >= len(plan) else (),
    )
    game = replace(game, rounds=(*game.rounds, round_))
    if round_.picker in (None, COMPUTER):
        return enter(game, Phase.DEALING, now)
    return owe(enter(game, Phase.PICKING, now), Topic.PICK)


def start_clock(game: Game, now: float) -> Game:
    dealt_at = min(game.round.dealt_at or now, now)  # posting the board may have shown that our clock was fast
    opened = replace(game.round, dealt_at=dealt_at, opened_at=game.paused_at or now)
    return enter(replace(game, moved_at=dealt_at).with_round(opened), Phase.OPEN, now)


def close_round(game: Game, now: float) -> Game:
    game = mode_of(game).after_a_round(_reveal(game))
    if not _has_another_round(game) and not _has_an_interval_due(game):
        return end(game, Ending.FINISHED, now)
    if _nobody_is_playing(game):
        is_early = len(game.rounds) < len(game.setup.plan)
        return end_as_it_stands(game, Ending.ABANDONED, now) if is_early else end(game, Ending.FINISHED, now)
    resting = enter(game, Phase.BREAK, now)
    return owe(resting, Topic.TABLE) if mode_of(game).needs_planning(game) else resting


def end(game: Game, ending: Ending, now: float) -> Game:
    """Answers that have had a receipt are scored, however the game ends."""
    if game.taking_answers and (game.phase is Phase.OPEN or human_answered(game.round)):
        game = _reveal(game)
    unsent = tuple(post for post in game.outbox.posts if post.topic is Topic.REVEAL)
    game = replace(enter(game, Phase.OVER, now), ending=ending, ended_at=now).with_outbox(posts=unsent)
    game = replace(game, paused_at=None, paused_by=None, proposal=None, bars=())
    game = owe(game, Topic.FINAL) if mode_of(game).has_final_scores or ending is Ending.GAVE_WAY else game
    return mode_of(game).ended(game)


def end_as_it_stands(game: Game, ending: Ending, now: float, by: int | None = None) -> Game:
    """For any early end but an official's. If it is one player's doing they come last, so it gains them nothing."""
    stood = as_it_stands(game, now, by)
    if ending is Ending.ABANDONED:  # the silent rounds that ended it were not played
        stood = replace(stood, rounds=max((each.number for each in game.rounds if human_answered(each)), default=0))
    if is_in_mid_round(game, now) and mode_of(game).is_in_a_channel:
        game = game.with_round(replace(game.round, cut=clock.reading(game, now)))
    if not mode_of(game).is_a_contest:
        return end(game, ending, now)
    if not game.friendly:
        game = replace(game, stood=stood)
    return end(replace(game, resigned=stood.last), ending, now)


def as_it_stands(game: Game, now: float, by: int | None) -> Stood:
    """A round that is cut short is left out, as somebody may have had yet to answer it.

    Nobody loses by leaving a game that has not begun, or whose other players have all been erased.
    """
    players = set(game.players) - game.taken_out
    rounds = len(game.closed_rounds) + (game.taking_answers and not is_in_mid_round(game, now))
    has_begun = game.rounds and (rounds or game.setup.seats)
    has_a_rival = any(other != by and other >= COMPUTER for other in players)
    if has_begun and has_a_rival and by in players:
        return Stood(rounds, by, (game.starter,) if by in game.hosts else ())  # a starter answers for their hosts
    return Stood(rounds, None, tuple(dict.fromkeys(filter(None, (game.starter, game.paused_by)))))


def is_in_mid_round(game: Game, now: float) -> bool:
    if not game.taking_answers:
        return False
    buzzer = clock.buzzer(game)
    return buzzer is None or clock.reading(game, now) < buzzer


def move_on(game: Game, now: float) -> Game:
    """What happens when the deadline comes."""
    if game.phase is Phase.INVITED:
        return end(game, Ending.DECLINED, now)
    if clock.waits_for_a_person(game) or game.phase is Phase.POSTING:
        return end_as_it_stands(game, Ending.LEFT, now)
    if mode_of(game).has_been_missed(game, now):
        return end(game, Ending.MISSED, now)
    if game.phase is Phase.PICKING:
        return enter(game, Phase.DEALING, now)
    return close_round(game, now) if game.phase is Phase.OPEN else begin_round(game, now)


def human_answered(round_: Round) -> bool:
    return any(player != COMPUTER for player in round_.answers)


def was_played(game: Game) -> bool:
    return any(map(human_answered, game.closed_rounds))


def _reveal(game: Game) -> Game:
    if game.round.closed:
        return game
    game = replace(game.without_posts(Topic.BOARD), bars=tuple(bar for bar in game.bars if bar.whole_game))
    return owe(game.with_round(replace(game.round, closed=True)), Topic.REVEAL)


def _has_another_round(game: Game) -> bool:
    if (own := mode_of(game).has_another_round(game)) is not None:
        return own
    if len(game.rounds) < len(game.setup.plan):
        return True
    tie_breaks = len(game.rounds) - len(game.setup.plan)
    return mode_of(game).is_a_contest and tie_breaks < MOST_TIE_BREAKS and len(leaders(game)) > 1


def _has_an_interval_due(game: Game) -> bool:
    return any(each.after == len(game.rounds) for each in game.setup.intervals[game.intervals_taken :])


def _nobody_is_playing(game: Game) -> bool:
    """A skipped round shows that the host is there, and a tie-break may simply be too hard."""
    is_a_quiz = mode_of(game).has_a_lobby(game.setup) or game.setup.setter is not None
    enough = SILENT_QUIZ_ROUNDS if is_a_quiz and any(player != COMPUTER for player in game.players) else SILENT_ROUNDS
    latest = game.rounds[-enough:]
    silent = [each for each in latest if not human_answered(each) and each.cut is None and not each.contenders]
    return mode_of(game).ends_when_silent and len(silent) == enough


def _next_picker(game: Game) -> int:
    """Whoever has waited longest to pick, among those who seem to be here."""
    here = [player for player in game.round.answers if player > 0] if game.rounds else []
    last_pick = {each.picker: each.number for each in game.rounds}
    out = game.taken_out
    return min(game.setup.seats or here or game.hosts, key=lambda player: (player in out, last_pick.get(player, 0)))
