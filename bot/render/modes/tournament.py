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
from bot.render.hosting.rulings import decision
from bot.render.kinds import wording_of
from bot.render.kinds.variants import variant_line
from bot.render.kit import colours
from bot.render.kit.cards import Button, Buttons, Card, Listing, Note, Subheading, Tip
from bot.render.kit.plain import plain
from bot.render.kit.spans import Bold, Text
from bot.render.kit.text import count
from bot.render.modes.channel import ChannelMessages
from bot.render.play import boards, game_over
from bot.render.play.reveals import verdict_in_brief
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


class TournamentMessages(ChannelMessages):
    holds_the_channel = "there is already a tournament in this channel; /tournament table shows it"

    def title(self, game: Game, round_: Round) -> str:
        if round_.contenders:
            return super().title(game, round_)
        swiss = Swiss.of(game)
        which, number = swiss.game_name(swiss.draw_number(round_)), swiss.number_in_its_game(round_)
        return f"{which} · Round {number} of {len(swiss.each_game)}: {wording_of(round_.board).title(round_.board)}"

    def opening(self, game: Game) -> Card:
        swiss, host = Swiss.of(game), game.hosts[0]
        games = count(swiss.games, "game") if swiss.games else f"{USUAL_GAMES} or more games"
        waiting = "⏸️ Paused." if game.paused else f"The host begins each game with Next. {how_long_it_waits(game)}"
        return Card(
            colours.CORAL,
            Subheading("🏆 Tournament"),
            f"Hosted by {game.name(host)}. Tap Join to play." if host > 0 else "Tap Join to play.",
            variant_line(game.setup.variant),
            Note(
                f"{games} of {count(len(swiss.each_game), 'round')}, each against one opponent and scored as on TV. "
                f"With {PLAYERS_FOR_A_FINAL} or more players, the top two play a final."
            ),
            who_is_here(game),
            waiting if game.in_lobby else None,
            Buttons(join_button(game), boards.next_button(game) if game.in_lobby else None),
        )

    def joined(self, game: Game, player: int, team: int) -> Card:
        if game.in_lobby:
            return Card(super().joined(game, player, team), Tip("/tournament leave takes you out again."))
        if not awaits_a_draw(game) and player in Swiss.of(game).draws[-1].matches:
            return Card(opponent_line(game, player))
        return Card("You are in from the next game.")

    def whom_they_play(self, game: Game, player: int) -> Text:
        return opponent_line(game, player)

    def answers(self, then: Game, round_: Round) -> Card:
        draw, outcomes = Swiss.of(then).draws[-1], matches.outcomes(then, len(Swiss.of(then).draws))
        all_of_them = list(dict.fromkeys(draw.matches.values()))
        shown = all_of_them[:LEADERS_NAMED] if is_crowd(then) else all_of_them
        return Card(
            *(Card(score_line(then, outcomes[match[0]]), *_answers_of(then, round_, match)) for match in shown),
            "My result has your own match." if shown != all_of_them else None,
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
            return Card("You were not in that game.", in_the_table)
        outcome = matches.outcomes(game, Swiss.of(game).draw_number(round_))[player]
        theirs = [] if outcome.opponent is None else _answers_of(game, round_, (outcome.opponent,))
        return Card(Text("Your match: ", score_line(game, outcome)), *theirs, in_the_table)

    def scores(self, game: Game, asker: int | None = None) -> Card:
        if not Swiss.of(game).draws:
            return Card(
                colours.CORAL, Subheading("🏆 No game has been drawn"), who_is_here(game), Buttons(join_button(game))
            )
        outcomes = {} if game.over or awaits_a_draw(game) else matches.outcomes(game, len(Swiss.of(game).draws))
        is_the_hosts_move = awaits_a_draw(game) and game.phase is Phase.BREAK and asker is None
        under_way = [score_line(game, outcomes[one]) for one, _ in Swiss.of(game).draws[-1].pairs if outcomes]
        return Card(
            table_card(game, asker, is_the_last=game.over),
            Card(Text(Bold("Being played")), Listing(under_way[:LEADERS_NAMED])) if under_way else None,
            Text("Your match: ", score_line(game, outcomes[asker])) if asker in outcomes and asker else None,
            spreadsheet(game) if matches.games_finished(game) else None,
            Buttons(join_button(game), boards.next_button(game) if is_the_hosts_move else None),
        )

    def final(self, game: Game) -> Card:
        heading = "Tournament stopped" if game.ending is Ending.STOPPED else "Tournament over"
        if not game.closed_rounds:
            rematch = Button("Rematch", Rematch(game.id), "primary")
            return Card(colours.CORAL, Subheading(f"🏁 {heading}"), game_over.why_it_ended(game), Buttons(rematch))
        is_finished = game.ending is Ending.FINISHED
        winners = game_over.winners_line(game) if has_a_winner(game) else None
        return Card(
            colours.CORAL,
            table_picture(game, plain(Card(winners or heading))) if game.setup.pictures else None,
            Subheading(f"🏁 {heading}"),
            game_over.why_it_ended(game),
            Text("🏆 ", winners) if winners else None,
            _the_final(game),
            cut_short_line(game) if is_finished else None,
            table_lines(game),
            game_over.award_lines(game),
            friendly_line(game),
            spreadsheet(game),
            game_over.what_lasts(game),
            game_over.last_buttons(game),
        )

    def in_a_history(self, game: Game) -> str:
        return "Tournament"

    def in_a_recap(self, game: Game) -> str:
        return "the tournament"

    def proposal(self, game: Game, proposal: Proposal) -> Card:
        assert proposal.ruling
        return Card(
            Text(f"⚖️ {game.name(proposal.by)} asks for a ruling that ", decision(game, proposal.ruling)),
            "That can change a draw, so unless an official makes it, this tournament becomes a friendly: "
            "it would not count for leaderboards, ratings or stats. Nothing has changed yet.",
            Buttons(Button("Make it a friendly", Agree(game.id, proposal.number), "danger")),
        )


def _answers_of(game: Game, round_: Round, players: tuple[int, ...]) -> list[Note]:
    """Each in small print, with their working, or the reason for a nought."""

    def line(player: int) -> Note:
        brief = verdict_in_brief(game, round_, player)
        return Note(Text(f"{game.name(player)}: ", brief.beside, f" · {brief.beneath}" if brief.beneath else None))

    return list(map(line, players))


def _the_final(game: Game) -> Text | None:
    points = matches.final_points(game)
    if not points:
        return None
    first = leaders(game)[0]
    was_level = len(set(points.values())) == 1 and len(leaders(game)) == 1
    score = score_line(game, matches.outcomes(game, len(Swiss.of(game).draws))[first])
    return Text("The final: ", score, ", won on a tie-break" if was_level else None)
