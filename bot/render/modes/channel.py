"""The messages of a game in a channel. Every other mode says only how its own differ from these."""

from bot.game.hosting.disputes import disputes_in
from bot.game.modes.channel import mode_of
from bot.game.play.finishing import can_lock_in, has_one_guess, lock_in_of
from bot.game.play.pad import Pad
from bot.game.rounds import Answer, Round
from bot.game.scores.standings import as_it_stood, leaders, player_standings, standing_of
from bot.game.state import Game, Phase, Post, Proposal, Scoring
from bot.render.actions import Appeal, LockIn, MyResult, OpenForm
from bot.render.hosting.disputes import disputes_button
from bot.render.hosting.friendlies import friendly_line
from bot.render.kinds import in_public, wording_of
from bot.render.kinds.variants import variant_line
from bot.render.kit import colours
from bot.render.kit.cards import Button, Buttons, Card, Note, Subheading, Tip
from bot.render.kit.spans import Bold, Text
from bot.render.kit.text import count, ordinal
from bot.render.play import boards, reveals
from bot.render.play.answers import fault_line, hint_line, measured
from bot.render.play.game_over import final_card
from bot.render.play.pad import pad_card
from bot.render.quiz.lobby import lobby_card, lobby_receipt, start_button
from bot.render.scores.standings import everyone_button, side_name, standings
from solvers.wording import listed

_SCORING = {
    Scoring.EVERYONE: "Every valid answer scores.",
    Scoring.SHOW: "As on TV, only the best answer in each round scores.",
}


class ChannelMessages:
    round_word = "Round"
    locked_by = "a round that is being played; ask me again when it ends"
    holds_the_channel = "there is already a game in this channel; just answer to join it"

    def title(self, game: Game, round_: Round) -> str:
        kind, planned = wording_of(round_.board).title(round_.board), len(game.setup.plan)
        if round_.contenders:
            return f"Tie-break {round_.number - planned}: {kind}"
        return f"{self.round_word} {round_.number} of {planned}: {kind}"

    def opening(self, game: Game) -> Card:
        return Card(
            colours.CORAL,
            Subheading(f"⏱️ {game.setup.title or 'Countdown'}"),
            _who_plays(game),
            variant_line(game.setup.variant),
            Note(summary(game)),
            friendly_line(game),
            lobby_card(game) if mode_of(game).has_a_lobby(game.setup) else None,
        )

    def pick(self, game: Game, round_: Round) -> Card:
        return boards.pick_card(game, round_, self.title(game, round_))

    def board(self, game: Game, round_: Round, now: float) -> Card:
        if round_.closed or game.over:
            return self.folded_board(game, round_)
        pad, choices, others = boards.pad_button(game), boards.choice_buttons(game), self.other_buttons(game)
        answer = Button("Answer", OpenForm(game.id, round_.number), "secondary" if pad or choices else "primary")
        return Card(
            boards.board_head(round_.board, self.title(game, round_), pictures=game.setup.pictures),
            Text(wording_of(round_.board).task, " One guess each." if has_one_guess(game, round_) else None),
            self.status(game, now),
            Buttons(*choices) if choices else None,
            Card(Buttons(pad, answer), Buttons(*others)) if len(others) > 1 else Buttons(pad, answer, *others),
        )

    def folded_board(self, game: Game, round_: Round) -> Card:
        return boards.folded_board(round_, boards.round_name(game, round_))

    def status(self, game: Game, now: float) -> Card:
        """What changes on a live board."""
        level = listed([side_name(game, side) for side in game.round.contenders], 10)
        return Card(
            f"Only for {level}: the first right answer wins." if level else None,
            self.clock(game, now),
            Tip(f"{boards.answered_so_far(game)}Answers are secret until the reveal."),
        )

    def clock(self, game: Game, now: float) -> Text | None:
        return boards.clock_line(game, now)

    def other_buttons(self, game: Game) -> list[Button]:
        """Those beside Answer."""
        return []

    def news_on_the_board(self, game: Game) -> object:
        """Whatever has a live board edited when it changes. The clock's ticking does not."""
        return game.paused, game.round.seconds

    def receipt(self, game: Game, player: int, answer: Answer) -> Card:
        """How an answer was read. It never tells whether the answer is right."""
        board, standing = game.round.board, game.round.answers[player]
        if answer.fits:
            return Card(
                Text("📝 Saved: ", measured(board, standing)),
                hint_line(standing),
                self.whom_they_play(game, player),
                _outlook(game, player),
                Buttons(_lock_in_button(game, player)),
            )
        kept = Text("Your answer is still ", Bold(in_public(board, standing)), ".")
        return self.refused(game, answer, kept if standing.fits else None)

    def whom_they_play(self, game: Game, player: int) -> Text | None:
        return Text(f"You play for {game.team_name(team)}.") if (team := game.people[player].team) else None

    def refused(self, game: Game, answer: Answer, kept: Text | None = None) -> Card:
        board, wording = game.round.board, wording_of(game.round.board)
        pad = Buttons(boards.pad_button(game))
        if lacking := wording.what_it_lacks(board, answer):
            return Card(f"✏️ {lacking}", kept, pad)
        typed = "; ".join(answer.typed.split("\n")).strip()
        given_back = f"You typed: {typed}" if wording.gives_typing_back else None
        return Card(fault_line(board, answer), kept or "You can try again.", given_back, pad)

    def pad(self, game: Game, round_: Round, pad: Pad, player: int, now: float) -> Card:
        if lock_in_of(round_, player):
            return self.locked_in(game, round_, player)
        if round_.closed or game.over:
            return self.closed_pad(game, round_, player)
        return pad_card(game, pad, player, self.clock(game, now), _lock_in_button(game, player))

    def closed_pad(self, game: Game, round_: Round, player: int) -> Card:
        answer = round_.saved_answer(player)
        if answer is None:
            return Card("You had no answer in time.")
        return Card(Text("📝 Saved in time: ", measured(round_.board, answer)))

    def locked_in(self, game: Game, round_: Round, player: int) -> Card:
        waiting = "The round ends when you have both finished." if len(game.setup.seated_people) > 1 else None
        locked = Text("🔒 Locked in: ", measured(round_.board, round_.answers[player]))
        return Card(locked, Tip(waiting) if waiting and not round_.closed else None)

    def reveal(self, game: Game, round_: Round) -> Card:
        then, wording = as_it_stood(game, round_), wording_of(round_.board)
        picture = reveals.results_picture(game, round_)
        is_the_break = round_ is game.round and game.phase is Phase.BREAK
        goes_on = is_the_break or round_ is not game.round
        was_the_last = round_.number >= len(game.setup.plan) and not mode_of(then).needs_planning(then)
        was_level = goes_on and was_the_last and len(leaders(then)) > 1
        return Card(
            wording.colour,
            picture,
            Subheading(f"{self.title(game, round_)} results"),
            None if picture else Note(wording.tiles(round_.board)),  # the folded board has them too
            reveals.the_answer(game, round_),
            self.answers(then, round_),
            reveals.corner_beaten(game, round_),
            reveals.corner_in_brief(game, round_),
            "⚖️ The lead is shared, so a tie-break follows." if was_level else None,
            reveals.everyone_file(then, round_),
            Buttons(
                Button("My result", MyResult(game.id, round_.number)),
                Button("Challenge", Appeal(game.id, round_.number)) if mode_of(game).is_a_contest else None,
                boards.next_button(game) if is_the_break and self.offers_next(game) else None,
            ),
            Buttons(everyone_button(game, round_.number), disputes_button(game) if disputes_in(game, round_) else None),
        )

    def answers(self, then: Game, round_: Round) -> Card:
        return reveals.results_list(then, round_)

    def offers_next(self, game: Game) -> bool:
        """On the latest results."""
        return game.setup.host_paced or mode_of(game).runs_itself or len(game.setup.seated_people) == 1

    def between_rounds(self, game: Game, post: Post, now: float) -> Card:
        """The table and the draw, for a mode that plans its rounds as it goes."""
        raise NotImplementedError

    def how_they_stand(self, game: Game, round_: Round, player: int) -> Card:
        """For My result."""
        standing = standing_of(game, player) if mode_of(game).is_a_contest else None
        if standing is None:
            return Card()
        players, points = len(player_standings(game)), count(standing.points, "point")
        return Card(Text("You are ", Bold(ordinal(standing.place)), f" of {players} with {points}."))

    def joined(self, game: Game, player: int, team: int) -> Card:
        return lobby_receipt(game, team)

    def scores(self, game: Game, asker: int | None = None) -> Card:
        played = min(len(game.closed_rounds), len(game.setup.plan))
        heading = "Final scores" if game.over else f"Standings after {played} of {len(game.setup.plan)} rounds"
        return Card(colours.CORAL, Subheading(f"{heading} (paused)" if game.paused else heading), standings(game))

    def final(self, game: Game) -> Card:
        return final_card(game)

    def in_a_history(self, game: Game) -> str:
        """What it is called there."""
        return game.setup.title or count(len(game.setup.plan), "round")

    def in_a_recap(self, game: Game) -> str:
        players = " v ".join(map(game.name, game.setup.seats)) if len(game.setup.seats) > 1 else ""
        return game.setup.title or players or count(len(game.setup.plan), "round")

    def stopped(self, game: Game, by: str) -> str:
        return f"⏹️ {by} stopped the game{', and so comes last' if game.resigned is not None else ''}."

    def proposal(self, game: Game, proposal: Proposal) -> Card:
        """For a mode in which something needs agreeing."""
        raise NotImplementedError

    def waiting(self, cause: str) -> str:
        """While it cannot post."""
        return f"The game is paused, and nothing is lost. {cause} Then /game resume carries on."


def summary(game: Game) -> str:
    return f"{count(len(game.setup.plan), 'round')}. {_SCORING[game.setup.scoring]}"


def pack_receipt(game: Game, warnings: Card) -> Card:
    """The private reply to a host who starts a game with a pack."""
    return Card(
        f"✅ Your pack has {count(len(game.setup.plan), 'round')}. The game opens in the channel now.",
        warnings,
        friendly_line(game),
        Buttons(start_button(game)),
        Tip("With /settings officials, a server can make its hosts officials.") if game.friendly else None,
    )


def _who_plays(game: Game) -> str | None:
    names, host = [game.name(seat) for seat in game.setup.seats], game.hosts[0]
    if not names:
        return f"Hosted by {game.name(host)}. Answer to join in." if host > 0 else "Answer to join in."
    return f"{' v '.join(names)}." if len(names) > 1 else None


def _lock_in_button(game: Game, player: int) -> Button | None:
    if not can_lock_in(game):
        return None
    has_answered = game.round.saved_answer(player) is not None
    return Button("Lock in", LockIn(game.id, game.round.number), "success", enabled=has_answered)


def _outlook(game: Game, player: int) -> Tip | None:
    if has_one_guess(game, game.round):
        return Tip("That is your one guess.")
    if can_lock_in(game):
        return Tip("Keep looking, or lock it in.")
    is_their_first_round = game.people[player].joined == game.round.number
    return Tip("You can change it until time is up.") if is_their_first_round else None
