import json

import pytest

from bot.discord_app import commands, console, routing
from bot.game.state import Level
from bot.render import actions
from bot.render.actions import Action, read_action
from bot.render.console import actions as managing
from solvers import Language, Variant
from tests.fake_discord import walk
from tests.released import RELEASES

# Each action's custom id, as it is on buttons that are already in Discord.
IDS = {
    "menu:duel": actions.OpenMenu("duel"),
    "play::0:0": actions.StartGame("", hosted=False, teams=0),
    "daily": actions.PlayDaily(),
    "practise:mixed": actions.StartPractice("mixed"),
    "opponent": actions.ChooseOpponent(),
    "computer:expert": actions.PlayComputer(Level.EXPERT),
    "help:packs": actions.HelpPage("packs"),
    "try:letters": actions.TryExample("letters"),
    "duel:g:1": actions.ReplyToDuel("g", accept=True),
    "team:g:2": actions.ChooseTeam("g", team=2),
    "turn:g": actions.TakeTurn("g"),
    "off:g": actions.CallOff("g"),
    "season:s": actions.EndSeason("s"),
    "export:g": actions.Export("g"),
    "train": actions.Train(),
    "tournament": actions.StartTournament(),
    "match:g": actions.MyOpponent("g"),
    "recap:g": actions.Recap("g"),
    "recap:g:7": actions.Recap("g", player=7),
    "rounds:g:7:1": actions.RecapPage("g", player=7, page=1),
    "history:7:2": actions.HistoryPage(7, page=2),
    "words:AB:0:hyper": actions.WordsPage("AB", 0, Variant.HYPER),
    "panel:7:enter:0:goatdown": actions.UsePanel(7, "enter", variant=Variant.GOATDOWN),
    "words:AÑO:0::es": actions.WordsPage("AÑO", 0, language=Language.ES),
    "words:AB:0:hyper:fr": actions.WordsPage("AB", 0, Variant.HYPER, Language.FR),
    "language:fr": actions.ChooseLanguage(Language.FR),
    "member:7:None": managing.MemberPage(7, name="None"),
    "rematch:g": actions.Rematch("g"),
    "pick:g:2:3": actions.Pick("g", round=2, choice="3"),
    "answer:123:2": actions.OpenForm("123", round=2),
    "submit:1e5:2": actions.SubmitAnswer("1e5", round=2),
    "choose:g:2:0": actions.Choose("g", round=2, place=0),
    "pad:g:2": actions.OpenPad("g", round=2),
    "key:g:2:*": actions.TapKey("g", round=2, key="*"),
    "clear:g:2:100,8,1:0*11-": actions.ClearPad("g", round=2, tiles="100,8,1", keys="0*11-"),
    "clear:g:2:100,8:": actions.ClearPad("g", round=2, tiles="100,8", keys=""),
    "lock:g:2": actions.LockIn("g", round=2),
    "assist:g:hint": actions.Assist("g", "hint"),
    "pass:g:2": actions.Pass("g", round=2),
    "next:g:0": actions.MoveOn("g", rounds_done=0),
    "next:g:2:1": actions.MoveOn("g", rounds_done=2, breaks=1),
    "challenge:g:2": actions.Appeal("g", round=2),
    "disputes:g": actions.OpenDisputes("g"),
    "queue:g:1": actions.DisputesPage("g", page=1),
    "settle:g:2:7:1": actions.Settle("g", round=2, player=7, allow=True),
    "value:g:2:7": actions.OpenValueForm("g", round=2, player=7),
    "valued:g:2:7": actions.SubmitValue("g", round=2, player=7),
    "remind:s:1": actions.Remind("s", wanted=True),
    "wake:s": actions.Wake("s"),
    "mine:g:2": actions.MyResult("g", round=2),
    "everyone:g:2:-1": actions.EveryonePage("g", round=2, page=-1),
    "share:g": actions.ShareDaily("g"),
    "undo:g:2": actions.UndoRuling("g", ruling=2),
    "agree:g:2": actions.Agree("g", proposal=2),
    "league:week:points:1": actions.LeaderboardPage("week", "points", page=1),
    "remove:1586332940491554817": actions.RemovePlayer(1586332940491554817),
    "reset": actions.ResetRecords(),
    "keep": actions.KeepRecords(),
    "erase:0": actions.Erase(confirmed=False),
    "words:AB?:0": actions.WordsPage("AB?", page=0),
    "panel:7:enter": actions.UsePanel(7, "enter"),
    "rack:7": actions.SubmitRack(7),
    "methods:100,8:719:0:2": actions.MethodsPage("100,8", 719, running_total=False, page=2),
    "own:1": actions.OpenPuzzleForm(running_total=True),
    "puzzle:0": actions.SubmitPuzzle(running_total=False),
    "puzzle:0:1": actions.SubmitPuzzle(running_total=False, spoiler=True),
    "targets:100,8:0": actions.EveryTarget("100,8", running_total=False),
    "hints:100 8 = 719:0:2": actions.ShowHints("100 8 = 719", running_total=False, hints=2),
    "solution:AB?:0": actions.ShowSolution("AB?", running_total=False),
    "menu:quizzes": actions.OpenMenu("quizzes"),
    "terms:1:nine:hyper": actions.DuelMenu(is_later=True, format="nine", variant=Variant.HYPER),
    "terms:0:": actions.DuelMenu(is_later=False, format=""),
    "opponent:1::nasty": actions.ChooseOpponent(is_later=True, variant=Variant.NASTY),
    "anyone": actions.ChallengeAnyone(),
    "computer:expert:nine": actions.PlayComputer(Level.EXPERT, format="nine"),
    "assist:g:hint:2": actions.Assist("g", "hint", hints=2),
    "attempt:AB?:0": actions.OpenTryForm("AB?", running_total=False),
    "attempted:AB?:0": actions.SubmitTry("AB?", running_total=False),
    "division": actions.LeaguePage(),
    "division:l:2": actions.LeaguePage("l", division=2),
    "fixtures:l": actions.MyFixtures("l"),
    "found": actions.OpenLeague(),
    "begin:l": actions.BeginLeague("l"),
    "enter:l": actions.JoinLeague("l"),
    "leave:l": actions.LeaveLeague("l"),
    "fixture:l:3": actions.PlayFixture("l", week=3),
    "keeping:l": managing.KeepLeague("l"),
    "mend:l:cancel:1": managing.MendLeague("l", "cancel", is_sure=True),
    "entrant:l:7": managing.EntrantPage("l", member=7),
    "drop:l:7:1": managing.DropEntrant("l", member=7, out=True),
    "manage:home": managing.Console("home"),
    "manage:log:2": managing.Console("log", number=2),
    "fill:schedule": managing.Fill("schedule"),
    "fill:pack:s": managing.Fill("pack", subject="s"),
    "fill:bar:7:bob": managing.Fill("bar", subject="7", name="bob"),
    "filled:schedule": managing.Submit("schedule"),
    "filled:pack:s": managing.Submit("pack", subject="s"),
    "filled:bar:7:bob": managing.Submit("bar", subject="7", name="bob"),
    "filled:quiz:s::0a1b": managing.Submit("quiz", subject="s", shown="0a1b"),
    "quiz:s": managing.QuizPage("s"),
    "skip:s:1800000000:1": managing.SkipNight("s", at=1800000000, skip=True),
    "unpack:s:1800000000": managing.RemovePack("s", at=1800000000),
    "unpack:s:1800000000:1": managing.RemovePack("s", at=1800000000, is_sure=True),
    "cancel:s": managing.CancelQuiz("s"),
    "cancel:s:1": managing.CancelQuiz("s", is_sure=True),
    "term:s": managing.SeasonPage("s"),
    "term:s:2": managing.SeasonPage("s", page=2),
    "strike:s:g:1": managing.StrikeNight("s", game="g", out=True),
    "ending:s": managing.OfferToEnd("s"),
    "roster:t": managing.TeamPage("t"),
    "enrol:t": managing.AddToTeam("t"),
    "disband:t": managing.RemoveTeam("t"),
    "disband:t:1": managing.RemoveTeam("t", is_sure=True),
    "rosters:1": managing.LockRosters(locked=True),
    "whom": managing.ChooseMember(),
    "member:7:bob": managing.MemberPage(7, name="bob"),
    "move:7:bob:t": managing.MoveMember(7, name="bob", team="t"),
    "move:7:bob:": managing.MoveMember(7, name="bob", team=""),
    "out:g:7": managing.TakeOut("g", member=7),
    "out:g:7:1": managing.TakeOut("g", member=7, is_sure=True),
    "lift:0a1b": managing.LiftBar("0a1b"),
    "lift:0a1b:1": managing.LiftBar("0a1b", is_sure=True),
    "removal:7:bob": managing.OfferRemoval(7, name="bob"),
    "clearing": managing.OfferReset(),
    "game:g": managing.GamePage("g"),
    "unrule:g:2": managing.TakeBack("g", ruling=2),
    "trial:ping": managing.Trial("ping"),
}


@pytest.mark.parametrize(("custom_id", "action"), IDS.items())
def test_an_action_keeps_its_custom_id(custom_id, action):
    assert read_action(custom_id) == action
    assert action.custom_id() == custom_id


def test_every_action_has_its_id_pinned_and_a_handler():
    assert commands.COMMANDS
    assert console.home
    assert set(Action.__subclasses__()) == set(map(type, IDS.values())) == routing.ROUTES.keys()


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_every_button_that_a_release_put_up_is_known(release):
    messages = json.loads((release / "discord.json").read_text(encoding="utf-8"))["messages"]
    ids = [part["custom_id"] for data, _ in messages for part in walk(data["components"]) if "custom_id" in part]
    assert len(ids) > 20
    assert [read_action(each).custom_id() for each in ids] == ids


@pytest.mark.parametrize("custom_id", ["", "dance:g", "answer:g", "answer:g:two", "answer:g:1:2", "assist:g:cheat"])
def test_any_other_id_is_from_another_version(custom_id):
    assert read_action(custom_id) is None
