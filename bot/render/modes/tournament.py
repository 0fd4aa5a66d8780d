"""A tournament's own messages. Its results are a list of matches, and its standings are the table."""

from bot.game.records.results import has_a_winner
from bot.game.rounds import Round
from bot.game.scores.standings import leaders, standing_of
from bot.game.state import Ending, Game, Phase, Post, Proposal, Topic
from bot.game.tournament import matches
from bot.game.tournament.draws import (
    PLAYERS_FOR_A_FINAL,
    USUAL_GAMES,
    Swiss,
    awaits_a_draw,
)
from bot.render.actions import Agree, Rematch
from bot.render.hosting.friendlies import friendly_line
from bot.render.hosting.rulings import ASKED_FOR, about
from bot.render.kinds import wording_of
from bot.render.kinds.variants import variant_line
from bot.render.kit import amounts, colours
from bot.render.kit.cards import Button, Buttons, Card, Listing, Note, Subheading, Tip
from bot.render.kit.spans import Bold, Text
from bot.render.modes.channel import ChannelMessages
from bot.render.play import boards, game_over
from bot.render.play.reveals import verdict_in_brief
from bot.render.play.what_lasts import what_lasts
from bot.render.quiz.lobby import who_is_here
from bot.render.scores.standings import LEADERS_NAMED, is_crowd
from bot.render.tournament.tables import (
    cut_short_line,
    draw_card,
    how_long_it_waits,
    join_button,
    opponent_line,
    place_line,
    score_line,
    spreadsheet,
    table_between_games,
    table_card,
    table_lines,
    table_picture,
)
from solvers.phrases import Joined, Phrase, Words, phrase
from solvers.wording import COLON


class TournamentMessages(ChannelMessages):
    holds_the_channel = phrase("there is already a tournament in this channel; /tournament table shows it")

    def title(self, game: Game, round_: Round) -> Phrase:
        if round_.contenders:
            return super().title(game, round_)
        swiss = Swiss.of(game)
        return phrase(
            "{game} · Round {number} of {rounds}: {kind}",
            game=swiss.game_name(swiss.draw_number(round_)),
            number=swiss.number_in_its_game(round_),
            rounds=len(swiss.each_game),
            kind=wording_of(round_.board).title(round_.board),
        )

    def opening(self, game: Game) -> Card:
        host = game.hosts[0]
        hosted = phrase("Hosted by {host}.", host=game.name(host)) if host > 0 else None
        waiting = Text(phrase("The host begins each game with Next."), " ", how_long_it_waits(game))
        return Card(
            colours.CORAL,
            Subheading(phrase("🏆 Tournament")),
            Joined(" ", [hosted, phrase("Tap Join to play.")]),
            variant_line(game.setup.variant),
            Note(_format(Swiss.of(game))),
            who_is_here(game),
            (Text("⏸️ ", phrase("Paused.")) if game.paused else waiting) if game.in_lobby else None,
            Buttons(join_button(game), boards.next_button(game) if game.in_lobby else None),
        )

    def joined(self, game: Game, player: int, team: int) -> Card:
        if game.in_lobby:
            return Card(super().joined(game, player, team), Tip(phrase("/tournament leave takes you out again.")))
        if not awaits_a_draw(game) and player in Swiss.of(game).draws[-1].matches:
            return Card(opponent_line(game, player))
        return Card(phrase("You are in from the next game."))

    def whom_they_play(self, game: Game, player: int) -> Text:
        return opponent_line(game, player)

    def answers(self, then: Game, round_: Round) -> Card:
        draw, outcomes = Swiss.of(then).draws[-1], matches.outcomes(then, len(Swiss.of(then).draws))
        all_of_them = list(dict.fromkeys(draw.matches.values()))
        shown = all_of_them[:LEADERS_NAMED] if is_crowd(then) else all_of_them
        return Card(
            *(Card(score_line(then, outcomes[match[0]]), *_answers_of(then, round_, match)) for match in shown),
            phrase("My result has your own match.") if shown != all_of_them else None,
        )

    def offers_next(self, game: Game) -> bool:
        """Between games, it is on the table and the draw."""
        return len(game.rounds) % len(Swiss.of(game).each_game) > 0 or (
            Swiss.of(game).is_at_its_final and bool(matches.final_points(game))
        )

    def between_rounds(self, game: Game, post: Post, now: float) -> Card:
        if post.topic is Topic.DRAW:
            return draw_card(game, post.round // len(Swiss.of(game).each_game) + 1, now)
        return table_between_games(game, game.rounds[post.round - 1])

    def how_they_stand(self, game: Game, round_: Round, player: int) -> Card:
        standing = standing_of(game, player)
        in_the_table = place_line(game, standing) if standing and matches.games_finished(game) else None
        if not Swiss.of(game).is_in(round_, player):
            return Card(phrase("You were not in that game."), in_the_table)
        outcome = matches.outcomes(game, Swiss.of(game).draw_number(round_))[player]
        theirs = [] if outcome.opponent is None else _answers_of(game, round_, (outcome.opponent,))
        return Card(_your_match(game, outcome), *theirs, in_the_table)

    def scores(self, game: Game, asker: int | None = None) -> Card:
        if not Swiss.of(game).draws:
            return Card(
                colours.CORAL,
                Subheading(phrase("🏆 No game has been drawn")),
                who_is_here(game),
                Buttons(join_button(game)),
            )
        outcomes = {} if game.over or awaits_a_draw(game) else matches.outcomes(game, len(Swiss.of(game).draws))
        is_the_hosts_move = awaits_a_draw(game) and game.phase is Phase.BREAK and asker is None
        under_way = [score_line(game, outcomes[one]) for one, _ in Swiss.of(game).draws[-1].pairs if outcomes]
        return Card(
            table_card(game, asker, is_the_last=game.over),
            Card(Text(Bold(phrase("Being played"))), Listing(under_way[:LEADERS_NAMED])) if under_way else None,
            _your_match(game, outcomes[asker]) if asker in outcomes and asker else None,
            spreadsheet(game) if matches.games_finished(game) else None,
            Buttons(join_button(game), boards.next_button(game) if is_the_hosts_move else None),
        )

    def final(self, game: Game) -> Card:
        heading = phrase("Tournament stopped") if game.ending is Ending.STOPPED else phrase("Tournament over")
        top = Card(Subheading(Joined(" ", ["🏁", heading])), game_over.why_it_ended(game))
        if not game.closed_rounds:
            rematch = Button(phrase("Rematch"), Rematch(game.id), "primary")
            return Card(colours.CORAL, top, Buttons(rematch))
        is_finished = game.ending is Ending.FINISHED
        winners = game_over.winners_line(game) if has_a_winner(game) else None
        return Card(
            colours.CORAL,
            table_picture(game, game.setup.title or phrase("The final table")) if game.setup.pictures else None,
            top,
            Text("🏆 ", winners) if winners else None,
            _the_final(game),
            cut_short_line(game) if is_finished else None,
            table_lines(game),
            game_over.award_lines(game),
            friendly_line(game),
            spreadsheet(game),
            what_lasts(game),
            game_over.last_buttons(game),
        )

    def in_a_history(self, game: Game) -> Words:
        return phrase("Tournament")

    def in_a_recap(self, game: Game) -> Words:
        return phrase("the tournament")

    def proposal(self, game: Game, proposal: Proposal) -> Card:
        assert proposal.ruling
        return Card(
            Text("⚖️ ", about(game, proposal.ruling, ASKED_FOR, proposal.by)),
            phrase(
                "That can change a draw, so unless an official makes it, this tournament becomes a friendly: "
                "it would not count for leaderboards, ratings or stats. Nothing has changed yet."
            ),
            Buttons(Button(phrase("Make it a friendly"), Agree(game.id, proposal.number), "danger")),
        )


def _format(swiss: Swiss) -> Phrase:
    games = amounts.games(swiss.games) if swiss.games else phrase("{fewest} or more games", fewest=USUAL_GAMES)
    return phrase(
        "{games} of {rounds}, each against one opponent and scored as on TV. "
        "With {players} or more players, the top two play a final.",
        games=games,
        rounds=amounts.rounds(len(swiss.each_game)),
        players=PLAYERS_FOR_A_FINAL,
    )


def _your_match(game: Game, outcome: matches.Outcome) -> Phrase:
    return phrase("Your match: {score}", score=score_line(game, outcome))


def _answers_of(game: Game, round_: Round, players: tuple[int, ...]) -> list[Note]:
    """Each in small print, with their working, or the reason for a nought."""

    def line(player: int) -> Note:
        brief = verdict_in_brief(game, round_, player)
        return Note(Text(game.name(player), COLON, brief.beside, " · " if brief.beneath else None, brief.beneath))

    return list(map(line, players))


def _the_final(game: Game) -> Phrase | None:
    points = matches.final_points(game)
    if not points.keys() - game.taken_out:
        return None
    first = leaders(game)[0]
    was_level = len(set(points.values())) == 1 and len(leaders(game)) == 1
    score = score_line(game, matches.outcomes(game, len(Swiss.of(game).draws))[first])
    if was_level:
        return phrase("The final: {score}, won on a tie-break", score=score)
    return phrase("The final: {score}", score=score)
