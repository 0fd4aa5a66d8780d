"""The messages of a game in a channel. Every other mode says only how its own differ from these."""

from bot.game import clock
from bot.game.modes import mode_of
from bot.game.playing import has_one_guess
from bot.game.rounds import Answer, Round
from bot.game.scoring import as_it_stood
from bot.game.state import Game, Phase, Scoring
from bot.render import boards, reveals
from bot.render.actions import ChooseTeam, MyResult, OpenForm
from bot.render.answers import fault_line, hint_line, measured
from bot.render.cards import Button, Buttons, Card, Heading, Note, Subheading, Tip
from bot.render.friendlies import friendly_line
from bot.render.kinds import in_public, wording_of
from bot.render.spans import Bold, Moment, Text
from bot.render.standings import everyone_button, side_name, standings
from bot.render.text import count, listed

_SCORING = {
    Scoring.EVERYONE: "Every valid answer scores.",
    Scoring.SHOW: "As on TV, only the best answer in each round scores.",
}


class ChannelMessages:
    round_word = "Round"
    board_tip: str | None = "Tap Answer, or use /answer. Answers are secret until the reveal."
    locked_by = "a round that is being played; ask me again when it ends"

    def title(self, game: Game, round_: Round) -> str:
        kind, planned = wording_of(round_.board).title(round_.board), len(game.setup.plan)
        if round_.contenders:
            return f"Tie-break {round_.number - planned}: {kind}"
        return f"{self.round_word} {round_.number} of {planned}: {kind}"

    def opening(self, game: Game) -> Card:
        teams = [Button(f"Team {n}", ChooseTeam(game.id, n), "primary") for n in range(1, game.setup.teams + 1)]
        return Card(
            Heading("⏱️ Countdown"),
            _who_plays(game),
            summary(game),
            "Choose a team, or be put in the smallest. A team scores its best answer each round." if teams else None,
            friendly_line(game),
            _when_it_starts(game) if game.phase is Phase.BREAK else None,
            Buttons(*teams),
            Buttons(_start_button(game)),
        )

    def pick(self, game: Game, round_: Round) -> Card:
        return boards.pick_card(game, round_, self.title(game, round_))

    def board(self, game: Game, round_: Round, now: float) -> Card:
        head = boards.board_head(game, round_, self.title(game, round_))
        if round_.closed or game.over:
            return Card(head, Note("Finished."))
        return Card(
            head,
            Text(wording_of(round_.board).task, " One guess each." if has_one_guess(game) else None),
            self.status(game, now),
            Buttons(Button("Answer", OpenForm(game.id, round_.number), "primary"), *self.other_buttons(game)),
            Tip(self.board_tip) if self.board_tip else None,
        )

    def status(self, game: Game, now: float) -> Card:
        """What changes on a live board."""
        level = listed([side_name(game, side) for side in game.round.contenders], 10)
        return Card(f"Only for {level}: the first right answer wins." if level else None, boards.clock_line(game, now))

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
            outlook = _outlook(game)
            return Card(
                Text("📝 Saved: ", measured(board, standing)),
                hint_line(standing),
                f"You play for Team {game.side(player)}." if game.setup.teams else None,
                Tip(outlook) if outlook else None,
            )
        kept = Text("Your answer is still ", Bold(in_public(board, standing)), ".")
        typed = "; ".join(answer.typed.split("\n")).strip()
        return Card(
            fault_line(board, answer),
            kept if standing.fits else "You can try again.",
            f"You typed: {typed}" if wording_of(board).gives_typing_back else None,
        )

    def reveal(self, game: Game, round_: Round) -> Card:
        then, is_latest = as_it_stood(game, round_), round_ is game.round
        final_scores_follow = game.over and is_latest
        has_standings = mode_of(game).is_a_contest and then.players and not final_scores_follow
        waits_for_next = is_latest and game.phase is Phase.BREAK and game.setup.host_paced
        return Card(
            Heading(f"{self.title(game, round_)} results"),
            wording_of(round_.board).tiles(round_.board),
            reveals.all_answers(game, round_),
            reveals.corner_beaten(game, round_),
            reveals.dictionary_corner(game, round_),
            Card(Subheading("Standings"), standings(then)) if has_standings else None,
            Buttons(
                Button("My result", MyResult(game.id, round_.number)),
                everyone_button(game, round_.number),
                boards.next_button(game) if waits_for_next else None,
            ),
            reveals.everyone_file(then, round_),
        )

    def stopped(self, game: Game, by: str) -> str:
        return f"⏹️ {by} stopped the game."

    def waiting(self, cause: str) -> str:
        """While it cannot post."""
        return f"The game is paused, and nothing is lost. {cause} Then /game resume carries on."


def summary(game: Game) -> str:
    return f"{count(len(game.setup.plan), 'round')}. {_SCORING[game.setup.scoring]}"


def pack_receipt(game: Game) -> Card:
    """The private reply to a host who starts a game with a pack."""
    return Card(
        f"✅ Your pack has {count(len(game.setup.plan), 'round')}. The game opens in the channel now.",
        friendly_line(game),
        Buttons(_start_button(game)),
        Tip("With /settings officials, a server can make its hosts officials.") if game.friendly else None,
    )


def team_receipt(game: Game, team: int) -> Card:
    size = sum(game.side(player) == team for player in game.players)
    return Card(Text("You are in ", Bold(f"Team {team}"), f", which has {count(size, 'player')}."))


def _who_plays(game: Game) -> str | None:
    names = [game.name(seat) for seat in game.setup.seats]
    if not names:
        return f"Hosted by {game.name(game.hosts[0])}. Anyone can play: just answer."
    return f"{' v '.join(names)}." if len(names) > 1 else None


def _when_it_starts(game: Game) -> Text:
    if game.setup.host_paced:
        return Text("The host starts it with Next.")
    return Text("It starts ", Moment(game.since + clock.TEAM_SECONDS), ".")


def _start_button(game: Game) -> Button | None:
    is_waiting = game.phase is Phase.BREAK and game.setup.host_paced and not game.rounds
    return boards.next_button(game) if is_waiting else None


def _outlook(game: Game) -> str | None:
    if has_one_guess(game):
        return "That is your one guess."
    if not game.setup.seats:
        return "You can answer again until time is up; the last one counts."
    return "The round ends when everyone has answered." if len(game.setup.seats) > 1 else None
