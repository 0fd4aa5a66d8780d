"""Parts of a round's results: the one list, Dictionary Corner, and the long list for a crowd."""

from collections.abc import Iterator, Sequence

from bot.game.kinds import rules_of
from bot.game.play.judge import over_the_corner
from bot.game.rounds import Answer, Board, Round
from bot.game.scores.marks import marks, ruled_answers
from bot.game.scores.maximum import game_maximum, maximum, players_worth
from bot.game.scores.standings import Standing, as_it_stood, player_standings, team_scorers, team_standings
from bot.game.state import Game
from bot.render.actions import EveryonePage
from bot.render.kinds import in_public, wording_of
from bot.render.kinds.wording import CORNER, InBrief
from bot.render.kit.cards import Card, Listing, LongForm, Page, Picture, Subheading, TextFile
from bot.render.kit.spans import Bold, Text
from bot.render.play.answers import REFUSED, as_told_to_all
from bot.render.scores.standings import and_more, has_only_teams, in_brief, is_crowd, share, standing_line, standings
from solvers.phrases import Catalogue, Joined, Phrase, Words, phrase, plural
from solvers.wording import COLON, listed

NAMES_IN_A_CROWD = 3
PLAYERS_PER_PAGE = 10
# So that a round's results in teams fill at most three quarters of a phone's screen:
TEAMS_IN_RESULTS, TEAMS_WITH_ANSWERS, TEAMS_UNDER_A_PICTURE = 10, 8, 4
REASON_LENGTH = 90  # on a page, which must fit one message
_NO_ANSWER = InBrief(phrase("no answer"))


class _CutShort(Phrase):
    """A reason, for a page. It may quote a long word, so it is cut wherever the room ends."""

    def __init__(self, reason: Words) -> None:
        self.reason = reason

    def pieces(self, catalogue: Catalogue) -> Iterator[str]:
        yield catalogue.words(self.reason)[:REASON_LENGTH].strip()


def results_list(then: Game, round_: Round) -> Card:
    """Each player once, with their total, answer and points. `then` is the game as it stood."""
    if not then.players:
        return Card(phrase("No answers."))
    if has_only_teams(then):
        return _teams_alone(then, round_, TEAMS_IN_RESULTS)

    def of_player(standing: Standing) -> InBrief:
        if round_.contenders and then.side(standing.side) not in round_.contenders:
            return InBrief()
        verdict = verdict_in_brief(then, round_, standing.side)
        return InBrief(Text(" · ", verdict.beside), verdict.beneath)

    def of_team(standing: Standing) -> InBrief:
        return InBrief(beneath=scored.get(standing.side, ""))

    scored = {team: _what_scored(then, round_, player) for team, player in team_scorers(then, round_).items()}
    return standings(then, of_player, of_team)


def _teams_alone(then: Game, round_: Round, most: int) -> Card:
    """A line each, with the answer that scored for it if there is room."""
    table, scorers = team_standings(then), team_scorers(then, round_)
    has_one_answer = wording_of(round_.board).has_one_answer or rules_of(round_.board).is_a_race  # shown already
    shows_answers = not has_one_answer and len(table) <= TEAMS_WITH_ANSWERS

    def line(standing: Standing) -> Text:
        scorer, scored = scorers.get(standing.side), None
        if scorer is not None and (points := marks(then, round_)[scorer].points):
            answer = _in_short(round_.board, ruled_answers(then, round_)[scorer]) if shows_answers else None
            scored = Text(Text(" · ", answer) if answer else None, f" (+{points})")
        return standing_line(standing, then.team_name(standing.side), scored or "")

    return Card(Listing(map(line, table[:most])), and_more(len(table[most:])))


def _in_short(board: Board, answer: Answer) -> Words:
    """Working goes by what it makes."""
    return str(answer.value) if rules_of(board).takes_working else in_public(board, answer)


def _what_scored(game: Game, round_: Round, player: int) -> Words:
    answer, points = in_public(round_.board, ruled_answers(game, round_)[player]), marks(game, round_)[player].points
    if not points:
        return ""
    return phrase("{answer} (+{points}), from {player}", answer=answer, points=points, player=game.name(player))


def verdict_in_brief(game: Game, round_: Round, player: int) -> InBrief:
    """Every answer that scored nothing has its reason."""
    board, marked = round_.board, marks(game, round_)
    if player not in marked:
        return _NO_ANSWER
    mark, answer = marked[player], ruled_answers(game, round_)[player]
    if not mark.valid:
        told = as_told_to_all(game, round_, player)
        return InBrief(Joined(" ", ["❌", told.answer]), told.reason)
    has_no_first = round_.is_untimed and rules_of(board).is_a_race
    brief = wording_of(board).in_results(board, answer, first=player == next(iter(marked)) and not has_no_first)
    small_print = Joined(COLON, filter(None, (brief.beneath, None if mark.points else mark.reason)))
    return InBrief(Text(brief.beside, None if round_.contenders else f" (+{mark.points})"), small_print)


def results_picture(game: Game, round_: Round) -> Picture | None:
    has_room = not has_only_teams(game) or len(team_standings(game)) <= TEAMS_UNDER_A_PICTURE
    best = next((round_.answers[player] for player, mark in marks(game, round_).items() if mark.valid), None)
    return wording_of(round_.board).results_picture(round_, best) if game.setup.pictures and has_room else None


def corner_beaten(game: Game, round_: Round) -> Phrase | None:
    valid = (player for player, mark in marks(game, round_).items() if mark.valid)
    answers = ruled_answers(game, round_)
    names = [game.name(player) for player in valid if over_the_corner(round_, answers[player]) > 0]
    if not names:
        return None
    who = listed(names, NAMES_IN_A_CROWD)
    return plural("🌟 {who} beat Dictionary Corner!", "🌟 {who} beat Dictionary Corner!", who=who, n=len(names))


def the_answer(game: Game, round_: Round) -> Card:
    """To lead the results of a round that has just one."""
    wording = wording_of(round_.board)
    if not wording.has_one_answer:
        return Card()
    return Card(wording.corner(round_, maximum(game, round_)), wording.tally(round_, marks(game, round_)))


def dictionary_corner(game: Game, round_: Round) -> Card:
    if wording_of(round_.board).has_one_answer:
        return the_answer(game, round_)
    return Card(CORNER, wording_of(round_.board).corner(round_, maximum(game, round_)))


def corner_in_brief(game: Game, round_: Round) -> LongForm | None:
    if wording_of(round_.board).has_one_answer:
        return None
    brief = wording_of(round_.board).corner_in_brief(round_, maximum(game, round_))
    lead = Text("📖 ", phrase("Dictionary Corner"), COLON)
    return LongForm(dictionary_corner(game, round_), short=in_brief(lead, brief))


def everyone_page(game: Game, round_: Round | None, number: int) -> Card:
    standings = player_standings(game)
    page = Page.of(number, PLAYERS_PER_PAGE, len(standings))
    heading = phrase("Standings")
    if round_:
        heading = phrase("Standings, with the answers to round {number}", number=round_.number)
    is_the_first_look = round_ is not None and has_only_teams(game) and not page.number
    return Card(
        Subheading(heading),
        _teams_not_in_results(game, round_) if round_ and is_the_first_look else None,
        _listing(game, round_, [standings[index] for index in page.span]),
        _file(game, round_) if is_the_first_look else None,
        page.pager(lambda wanted: EveryonePage(game.id, round_.number if round_ else 0, wanted)),
    )


def _teams_not_in_results(game: Game, round_: Round) -> Card | None:
    then = as_it_stood(game, round_)
    if len(team_standings(then)) <= TEAMS_IN_RESULTS:
        return None
    return Card(_teams_alone(then, round_, len(then.setup.teams)), Text(Bold(phrase("Players"))))


def everyone_file(game: Game, round_: Round | None) -> TextFile | None:
    """For the channel."""
    return _file(game, round_) if is_crowd(game) and not (round_ and has_only_teams(game)) else None


def _file(game: Game, round_: Round | None) -> TextFile:
    everyone = Card(_listing(game, round_, player_standings(game)))
    return TextFile(f"round-{round_.number}.txt" if round_ else "final-scores.txt", everyone)


def _listing(game: Game, round_: Round | None, standings: Sequence[Standing]) -> Listing:
    """Each with the player's answer to the round, or with no round, their share of the maximum."""
    if round_:
        details = [_answer_of(game, round_, each.side) for each in standings]
    else:
        worth, most = players_worth(game), game_maximum(game)
        details = [share(worth.get(each.side, 0), most) for each in standings]
    lines = zip(standings, details, strict=True)
    return Listing(standing_line(each, Text(game.name(each.side), ":"), detail) for each, detail in lines)


def _answer_of(game: Game, round_: Round, player: int) -> Text:
    mark = marks(game, round_).get(player)
    if mark is None:
        return Text()
    told = as_told_to_all(game, round_, player)
    reason = Text(", ", _CutShort(told.reason)) if told.reason else None
    return Text(" · ", told.answer or REFUSED, f" (+{mark.points}", reason, ")")
