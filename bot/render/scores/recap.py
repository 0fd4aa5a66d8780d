"""A game round by round: pages for a phone, and the whole of it as text to paste into a forum."""

from collections.abc import Iterator, Mapping, Sequence

from bot.game.days import UTC, local
from bot.game.modes.channel import mode_of
from bot.game.rounds import Bout, Round
from bot.game.scores.marks import marks
from bot.game.scores.maximum import is_the_maximum, maximum
from bot.game.scores.recap import bouts, maximums
from bot.game.scores.standings import player_standings, running_totals, team_standings
from bot.game.state import Game
from bot.render.actions import Export, RecapPage
from bot.render.kinds import wording_of
from bot.render.kinds.variants import variant_line
from bot.render.kit import amounts, colours
from bot.render.kit.cards import Button, Buttons, Card, Listing, Note, Page, Subheading, TextFile, Tip
from bot.render.kit.spans import Bold, Text
from bot.render.kit.text import Shortened
from bot.render.modes.registry import messages_of
from bot.render.play.answers import REFUSED, as_told_to_all
from bot.render.play.boards import round_name
from bot.render.play.reveals import verdict_in_brief
from bot.render.scores.standings import side_name, versus
from solvers.letters.accents import spelt
from solvers.phrases import Joined, Phrase, Words, phrase, phrase_as
from solvers.wording import COLON

ROUNDS_PER_PAGE = 5
PLAYERS_SHOWN = 4
SIDES_IN_A_SCORE = 10
LONGEST_LINE = 60

Totals = Mapping[int, Mapping[int, int]]  # by side, and then by the round that it follows


def recap_page(game: Game, player: int, number: int) -> Card:
    """It follows that player, beside the leaders or their opponents. If they were not in it, it follows the winner."""
    standings = [standing.side for standing in player_standings(game)]
    followed = player if player in standings else next(iter(standings), player)
    theirs = [bout for bout in bouts(game) if followed in bout.players or not _is_a_match(game, bout)]
    rounds = [(bout, round_) for bout in theirs for round_ in bout.rounds]
    page = Page.of(number, ROUNDS_PER_PAGE, len(rounds))
    return Card(
        colours.CORAL,
        Subheading(phrase("📖 Recap: {game}", game=messages_of(game).in_a_recap(game))),
        *(_round_card(game, *rounds[index], followed) for index in page.span),
        Text("⭐ ", _maximums(game, PLAYERS_SHOWN, followed)),
        Tip(phrase("Each line ends with the running score. The file has everyone, with their working.")),
        None if page.number else recap_file(game),
        page.pager(lambda wanted: RecapPage(game.id, player, wanted)),
        None if page.number else Buttons(Button(phrase_as("a button", "Export"), Export(game.id))),
    )


def recap_file(game: Game) -> TextFile:
    lines: list[Words | Text] = [
        phrase(
            "Countdown recap: {game}, {day}",
            game=messages_of(game).in_a_recap(game),
            day=local(game.started_at, UTC).date(),
        ),
        *filter(None, [variant_line(game.setup.variant)]),
    ]
    for bout in bouts(game):
        sides = [standing.side for standing in team_standings(game)] if game.setup.teams else bout.players
        totals, most = _totals(game, bout, sides[:SIDES_IN_A_SCORE]), 0
        if _is_a_match(game, bout):
            lines += ["", Text("== ", versus([game.name(player) for player in bout.players]), " ==")]
        for round_ in bout.rounds:
            most += maximum(game, round_)
            lines += ["", *_round_lines(game, round_, bout.players)]
            if not round_.contenders:
                lines.append(phrase("Score: {score} (max {most})", score=_score(game, totals, round_), most=most))
    lines += ["", phrase("Final scores:") if game.over else phrase("So far:")]
    lines += (Text(f"{each.place}. ", game.name(each.side), f" {each.points}") for each in player_standings(game))
    lines += ["", _maximums(game, None), ""]
    return TextFile("recap.txt", Card(Listing(lines)))


def _is_a_match(game: Game, bout: Bout) -> bool:
    return mode_of(game).matches(bout.rounds[0]) is not None


def _round_card(game: Game, bout: Bout, round_: Round, followed: int) -> Card:
    leading = list(bout.players[:PLAYERS_SHOWN])
    shown = leading if followed in leading or followed not in bout.players else [*leading[:-1], followed]
    sides = {player: game.side(player) or 0 for player in shown}
    totals, most, marked = _totals(game, bout, list(sides.values())), maximum(game, round_), marks(game, round_)

    def line(player: int) -> Text:
        star = " ⭐" if is_the_maximum(marked.get(player), most) else None
        whose = Text(game.team_name(sides[player]), " ") if game.setup.teams and sides[player] else None
        total = None if round_.contenders else Text(" · ", whose, Bold(str(totals[sides[player]][round_.number])))
        return Text(game.name(player), COLON, verdict_in_brief(game, round_, player).beside, star, total)

    board, best = round_.board, Shortened(_what_was_there(round_), LONGEST_LINE)
    asked = wording_of(board).tiles(board) if board.tiles else Shortened(board.clue, LONGEST_LINE)
    return Card(
        Text(Bold(round_name(game, round_)), " ", asked),
        Listing(map(line, shown), quoted=True) if shown else None,
        Note(phrase("Maximum {most}. {best}", most=most, best=best) if most else best),
    )


def _round_lines(game: Game, round_: Round, players: Sequence[int]) -> Iterator[Words | Text]:
    board, marked = round_.board, marks(game, round_)
    yield Text(round_name(game, round_), COLON, wording_of(board).tiles(board))
    for player in players:
        if mark := marked.get(player):
            told = as_told_to_all(game, round_, player)
            reason = Text(", ", told.reason) if told.reason else None
            yield Text(game.name(player), COLON, told.answer or REFUSED, f" ({mark.points}", reason, ")")
        elif len(players) <= SIDES_IN_A_SCORE:
            yield Text(game.name(player), COLON, "-")
    if wording_of(board).has_one_answer:
        yield phrase("Answer: {answer}", answer=_what_was_there(round_))
    else:
        yield phrase_as("Dictionary Corner, for short", "DC: {best}", best=_what_was_there(round_))


def _what_was_there(round_: Round) -> Words:
    corner = round_.corner
    if corner.expression:
        return f"{corner.expression} = {corner.value}"
    rarity, *words = (spelt(word, round_.board.language) for word in (corner.obscure, *corner.words))
    return Joined(", ", [rarity and phrase("{word} (obscure)", word=rarity), *words]) or phrase("No familiar word")


def _totals(game: Game, bout: Bout, sides: Sequence[int]) -> Totals:
    scored = [round_.number for round_ in bout.rounds if not round_.contenders]
    return {side: dict(zip(scored, running_totals(game, side, bout.rounds), strict=True)) for side in sides}


def _score(game: Game, totals: Totals, round_: Round) -> Words:
    if len(totals) <= 2 and not game.setup.teams:
        return "–".join(str(each[round_.number]) for each in totals.values()) or "0"
    return Joined(", ", (Text(side_name(game, side), f" {each[round_.number]}") for side, each in totals.items()))


def _maximums(game: Game, most_named: int | None, followed: int | None = None) -> Phrase:
    found = maximums(game).most_common()
    named = [each for rank, each in enumerate(found) if most_named is None or rank < most_named or each[0] == followed]
    rounds = amounts.rounds(sum(maximum(game, round_) > 0 for round_ in game.closed_rounds))
    if not named:
        return phrase("Maximums: none, in {rounds}", rounds=rounds)
    tally = Joined(", ", (Text(game.name(player), f" {times}") for player, times in named))
    return phrase("Maximums: {tally}, in {rounds}", tally=tally, rounds=rounds)
