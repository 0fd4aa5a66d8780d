"""The messages of a game in a channel. Every other mode says only how its own differ from these."""

from bot.game.hosting.disputes import disputes_in
from bot.game.modes.channel import mode_of
from bot.game.play.finishing import has_one_guess, lock_in_of
from bot.game.play.pad import Pad
from bot.game.rounds import Answer, Round
from bot.game.scores.standings import as_it_stood, leaders, player_standings, standing_of
from bot.game.state import Game, Phase, Post, Proposal
from bot.render.actions import Appeal, MyResult, OpenForm
from bot.render.hosting.disputes import disputes_button
from bot.render.hosting.friendlies import friendly_line
from bot.render.kinds import in_a_receipt, wording_of
from bot.render.kinds.variants import variant_line
from bot.render.kit import amounts, colours
from bot.render.kit.cards import Button, Buttons, Card, Note, Subheading, Tip
from bot.render.kit.spans import Bold, Text
from bot.render.kit.text import ordinal
from bot.render.play import boards, reveals
from bot.render.play.answers import fault_line, hint_line, measured
from bot.render.play.game_over import final_card
from bot.render.play.openings import summary, who_plays
from bot.render.play.pad import pad_card
from bot.render.play.receipts import lock_in_button, outlook, who_is_left
from bot.render.quiz.lobby import lobby_card, lobby_receipt, start_button
from bot.render.scores.standings import everyone_button, side_name, standings, versus
from solvers.phrases import Joined, Phrase, Words, capital, phrase, phrase_as, plural
from solvers.wording import listed


class ChannelMessages:
    round_title = phrase("Round {number} of {rounds}: {kind}")
    locked_by = phrase("a round that is being played; ask me again when it ends")
    holds_the_channel = phrase("there is already a game in this channel; just answer to join it")

    def title(self, game: Game, round_: Round) -> Phrase:
        kind, planned = wording_of(round_.board).title(round_.board), len(game.setup.plan)
        if round_.contenders:
            return phrase("Tie-break {number}: {kind}", number=round_.number - planned, kind=kind)
        return self.round_title.of(number=round_.number, rounds=planned, kind=kind)

    def opening(self, game: Game) -> Card:
        variant, has_a_lobby = game.setup.variant, mode_of(game).has_a_lobby(game.setup)
        return Card(
            colours.CORAL,
            Subheading(Joined(" ", ["⏱️", game.setup.title or phrase_as("the game's name", "Countdown")])),
            who_plays(game),
            variant_line(variant) if has_a_lobby else variant and capital(variant.said),  # or the board gives its rule
            Note(summary(game)),
            friendly_line(game),
            lobby_card(game) if has_a_lobby else None,
        )

    def pick(self, game: Game, round_: Round) -> Card:
        return boards.pick_card(game, round_, self.title(game, round_))

    def board(self, game: Game, round_: Round, now: float) -> Card:
        if round_.closed or game.over:
            return self.folded_board(game, round_)
        pad, choices, others = boards.pad_button(game), boards.choice_buttons(game), self.other_buttons(game)
        form = OpenForm(game.id, round_.number)
        answer = Button(phrase_as("a button", "Answer"), form, "secondary" if pad or choices else "primary")
        one_guess = phrase("One guess each.") if has_one_guess(game, round_) else None
        return Card(
            boards.board_head(round_.board, self.title(game, round_), pictures=game.setup.pictures),
            Joined(" ", [self.task(round_), one_guess]),
            self.status(game, now),
            Buttons(*choices) if choices else None,
            Card(Buttons(pad, answer), Buttons(*others)) if len(others) > 1 else Buttons(pad, answer, *others),
        )

    def task(self, round_: Round) -> Phrase:
        return wording_of(round_.board).task

    def folded_board(self, game: Game, round_: Round) -> Card:
        return boards.folded_board(round_, boards.round_name(game, round_))

    def status(self, game: Game, now: float) -> Card:
        """What changes on a live board."""
        level = listed([side_name(game, side) for side in game.round.contenders], 10)
        return Card(
            phrase("Only for {players}: the first right answer wins.", players=level) if level else None,
            self.clock(game, now),
            Tip(Joined(" ", [boards.answered_so_far(game), phrase("Answers are secret until the reveal.")])),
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
                phrase("📝 Saved: {answer}", answer=measured(board, standing)),
                hint_line(standing),
                self.whom_they_play(game, player),
                outlook(game, player),
                Buttons(lock_in_button(game, player)),
            )
        kept = phrase("Your answer is still {answer}.", answer=Bold(in_a_receipt(board, standing)))
        return self.refused(game, answer, kept if standing.fits else None)

    def whom_they_play(self, game: Game, player: int) -> Text | None:
        team = game.people[player].team
        if game.setup.teams and not team:
            return Text(phrase("No team can take you, so you play alone."))
        return Text(phrase("You play for {team}.", team=game.team_name(team))) if team else None

    def refused(self, game: Game, answer: Answer, kept: Phrase | None = None) -> Card:
        board, wording = game.round.board, wording_of(game.round.board)
        pad = Buttons(boards.pad_button(game))
        if lacking := wording.what_it_lacks(board, answer):
            return Card(Text("✏️ ", lacking), kept, pad)
        typed = "; ".join(answer.typed.split("\n")).strip()
        given_back = phrase("You typed: {typed}", typed=typed) if wording.gives_typing_back else None
        return Card(fault_line(board, answer), kept or phrase("You can try again."), given_back, pad)

    def pad(self, game: Game, round_: Round, pad: Pad, player: int, now: float) -> Card:
        if lock_in_of(round_, player):
            return self.locked_in(game, round_, player)
        if round_.closed or game.over:
            return self.closed_pad(game, round_, player)
        return pad_card(game, pad, player, self.clock(game, now), lock_in_button(game, player))

    def closed_pad(self, game: Game, round_: Round, player: int) -> Card:
        answer = round_.saved_answer(player)
        if answer is None:
            return Card(phrase("You had no answer in time."))
        return Card(phrase("📝 Saved in time: {answer}", answer=measured(round_.board, answer)))

    def locked_in(self, game: Game, round_: Round, player: int) -> Card:
        locked = phrase("🔒 Locked in: {answer}", answer=measured(round_.board, round_.answers[player]))
        return Card(locked, who_is_left(game, round_))

    def reveal(self, game: Game, round_: Round) -> Card:
        then, wording = as_it_stood(game, round_), wording_of(round_.board)
        picture = reveals.results_picture(then, round_)
        is_the_break = round_ is game.round and game.phase is Phase.BREAK
        goes_on = is_the_break or round_ is not game.round
        was_the_last = round_.number >= len(game.setup.plan) and not mode_of(then).needs_planning(then)
        was_level = goes_on and was_the_last and len(leaders(then)) > 1
        challenge = Button(phrase_as("a button", "Challenge"), Appeal(game.id, round_.number))
        return Card(
            wording.colour,
            picture,
            Subheading(phrase("{round} results", round=self.title(game, round_))),
            None if picture else Note(wording.tiles(round_.board)),  # the folded board has them too
            reveals.the_answer(game, round_),
            self.answers(then, round_),
            reveals.corner_beaten(game, round_),
            reveals.corner_in_brief(game, round_),
            phrase("⚖️ The lead is shared, so a tie-break follows.") if was_level else None,
            reveals.everyone_file(then, round_),
            Buttons(
                Button(phrase("My result"), MyResult(game.id, round_.number)),
                challenge if mode_of(game).is_a_contest else None,
                boards.next_button(game) if is_the_break and self.offers_next(game) else None,
            ),
            Buttons(everyone_button(then, round_.number), disputes_button(game) if disputes_in(game, round_) else None),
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
        said = phrase("You are {place} of {players} with {points}.")
        place, players = Bold(ordinal(standing.place)), len(player_standings(game))
        return Card(said.of(place=place, players=players, points=amounts.points(standing.points)))

    def joined(self, game: Game, player: int, team: int) -> Card:
        return lobby_receipt(game, team)

    def scores(self, game: Game, asker: int | None = None) -> Card:
        played, planned = min(len(game.closed_rounds), len(game.setup.plan)), len(game.setup.plan)
        so_far = plural("Standings after {played} of {n} rounds", "Standings after {played} of {n} rounds")
        heading = phrase("Final scores") if game.over else so_far.of(played=played, n=planned)
        if game.paused:
            heading = phrase("{heading} (paused)", heading=heading)
        return Card(colours.CORAL, Subheading(heading), standings(game))

    def final(self, game: Game) -> Card:
        return final_card(game)

    def in_a_history(self, game: Game) -> Words:
        """What it is called there."""
        return game.setup.title or amounts.rounds(len(game.setup.plan))

    def in_a_recap(self, game: Game) -> Words:
        players = versus([game.name(seat) for seat in game.setup.seats]) if len(game.setup.seats) > 1 else ""
        return game.setup.title or players or amounts.rounds(len(game.setup.plan))

    def stopped(self, game: Game, by: Words) -> Phrase:
        if game.resigned is not None:
            return phrase("⏹️ {who} stopped the game, and so comes last.", who=by)
        return phrase("⏹️ {who} stopped the game.", who=by)

    def proposal(self, game: Game, proposal: Proposal) -> Card:
        """For a mode in which something needs agreeing."""
        raise NotImplementedError

    def waiting(self, cause: Words) -> Phrase:
        """While it cannot post."""
        return phrase("The game is paused, and nothing is lost. {cause} Then /game resume carries on.", cause=cause)


def pack_receipt(game: Game, warnings: Card) -> Card:
    """The private reply to a host who starts a game with a pack."""
    rounds = amounts.rounds(len(game.setup.plan))
    return Card(
        phrase("✅ Your pack has {rounds}. The game opens in the channel now.", rounds=rounds),
        warnings,
        friendly_line(game),
        Buttons(start_button(game)),
        Tip(phrase("With /settings officials, a server can make its hosts officials.")) if game.friendly else None,
    )
