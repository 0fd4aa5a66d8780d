"""Driving the real `countdown run` process against the loopback Discord, for tests and benchmarks."""

import csv
import io
import re
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

from solvers import Puzzle, closest, load_lexicon, read_puzzle, solve_letters
from solvers.letters.conundrums import anagrams
from tests.fake_discord import walk

COUNTDOWN = str(Path(sys.executable).with_name("countdown"))
RACK = "STPBUAERS"
NUMBERS = "100 8 1 8 2 10"
DAY = 86400
LETTERS_ROUND = {"round": "letters", "tiles": RACK}
NUMBERS_ROUND = {"round": "numbers", "tiles": NUMBERS, "target": 719}
CONUNDRUM_ROUND = {"round": "conundrum", "tiles": "EVILPARTY", "answer": "PRIVATELY"}


def pack(*rounds):
    """A pack to upload. It is how a test comes to know the tiles."""
    text = io.StringIO()
    sheet = csv.DictWriter(text, ["round", "tiles", "target", "answer", "seconds", "points", "clue", "choices"])
    sheet.writeheader()
    sheet.writerows(rounds)
    return "pack.csv", text.getvalue().encode()


def labels(message):
    """The buttons that can be pressed."""
    return [c["label"] for c in walk(message.data["components"]) if c["type"] == 2 and not c.get("disabled")]


def tiles_of(message):
    """A board's tiles as `/letters` or `/numbers` would take them."""
    found = re.search(r"`([A-Z\d ]+)`(?: Target \*\*(\d+))?", message.text)
    return f"{found[1]} {found[2]}" if found[2] else found[1].replace(" ", "")


def seconds_left(discord, board):
    return int(re.search(r"<t:(\d+):R>", board.text)[1]) - discord.now()


def scores_in(text):
    """Each name's points, from the standings in a message."""
    rows = re.findall(r"^(?:🥇|🥈|🥉|\d+(?:st|nd|rd|th)) (.+?) \*\*(-?[\d,]+)\*\*", text, re.MULTILINE)
    return {re.sub(r" \(Team \d+\)$", "", name): int(points.replace(",", "")) for name, points in rows}


def keys_for(method):
    """The labels to tap on a pad, for a method's steps. A result that is still selected need not be tapped."""
    keys, selected = [], None
    for step in method.steps:
        first, sign, second, _, result = step.split()
        if second == selected != first and sign in "+×":
            first, second = second, first
        keys += [sign, second] if first == selected else [first, sign, second]
        selected = result
    return keys


def word_for(board):
    """Dictionary Corner's, for a board that was dealt."""
    return solve_letters(tiles_of(board)).best[0]


def shorter_word_for(board):
    words = solve_letters(tiles_of(board)).words
    return next(word for word in words if len(word) < len(words[0]))


def method_for(board):
    return closest(read_puzzle(tiles_of(board))).expression


def near_miss_for(board):
    puzzle = read_puzzle(tiles_of(board))
    methods = (closest(Puzzle(puzzle.tiles, puzzle.target + off)) for off in range(1, 500))
    return next(method.expression for method in methods if method.value != puzzle.target)


def solution_to(conundrum):
    scramble = tiles_of(conundrum)
    return min(set(anagrams(scramble, load_lexicon())) - {scramble}, key=load_lexicon().level)


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


def until_hour(discord, hour):
    """How long it is until that hour UTC next comes."""
    return (hour * 3600 - discord.now()) % DAY


class Console:
    """An official's open `/manage`. `page` is its message, and `reply` whatever answered the latest tap."""

    def __init__(self, discord, page, official):
        self.discord, self.page, self.reply, self.official = discord, page, page, official

    @property
    def text(self):
        return self.reply.text

    @property
    def options(self):
        """The labels in its lists."""
        return [each["label"] for c in walk(self.page.data["components"]) for each in c.get("options", ())]

    async def tap(self, *taps):
        """Each is a button's label, words of an option in a list, or a member to pick."""
        for tap in taps:
            self.reply = await (await self._take(tap)).reply()
        return self

    async def open(self, label):
        """A form, to be submitted later."""
        return await self._take(label)

    async def fill(self, label, **fields):
        return await self.submit(await self.open(label), **fields)

    async def submit(self, form, **fields):
        self.reply = await (await self.discord.submit(form, fields)).reply()
        return self

    def _take(self, tap):
        if isinstance(tap, dict):
            return self.discord.choose(self.page, tap, by=self.official)
        if tap in labels(self.page):
            return self.discord.click(self.page, label=tap, by=self.official)
        return self.discord.select(self.page, tap, by=self.official)


class Bot:
    """The bot's process, and the things that players do again and again."""

    def __init__(self, discord, folder, *, launch=subprocess.Popen, **settings):
        self.discord, self.folder, self.launch = discord, folder, launch
        self.settings = {"COUNTDOWN_WORKERS": "1", **settings}

    async def start(self, *, beside=False, wait=True, **settings):
        env = self.settings | settings
        return await self.discord.spawn(
            COUNTDOWN, "run", env=env, cwd=self.folder, beside=beside, wait=wait, timeout=60, launch=self.launch
        )

    async def restart(self, *, later=0, **settings):
        """SIGKILL it, and start it again with the clocks `later` seconds on."""
        await self.discord.stop(kill=True)
        self.discord.clock_offset += later
        return await self.start(**settings)

    async def restart_at(self, moment, **settings):
        return await self.restart(later=moment - self.discord.now(), **settings)

    async def come_to(self, moment):
        """With the bot up as it passes."""
        await self.restart_at(moment - 20)
        await self.discord.pass_time(30)

    async def say(self, command, /, **options):
        """Run a slash command, and return the reply."""
        return await (await self.discord.slash(command, **options)).reply()

    async def press(self, message, label, **how):
        return await (await self.discord.click(message, label=label, **how)).reply()

    async def manage(self, *taps, by, at=None):
        """Open the console, and take these taps in it. See `Console.tap`."""
        return await Console(self.discord, await self.say("manage", by=by, at=at), by).tap(*taps)

    async def answer(self, text, **how):
        return await self.say("answer", text=text, **how)

    async def fill_in(self, board, text, **how):
        """Answer by the button and its form."""
        form = await self.discord.click(board, label="Answer", **how)
        return await (await self.discord.submit(form, {"text": text})).reply()

    async def lock_in(self, text, by=None, at=None):
        return await self.press(await self.answer(text, by=by, at=at), "Lock in", by=by)

    async def scores(self, **how):
        return scores_in((await self.say("game scores", **how)).text)

    async def tap(self, pad, *keys, **how):
        """Press these keys in turn, and return the pad."""
        for key in keys:
            await self.press(pad, key, **how)
        return pad

    def posts(self, words="", at=None):
        """What everyone in the channel can see, if it has these words."""
        return [m for m in self.discord.visible(at) if not m.ephemeral and words in m.text]

    async def post(self, words, at=None, timeout=20):
        """Wait for a message with these words, and return the latest."""
        return (await self.discord.until(lambda: self.posts(words, at), timeout, f"a message with {words!r}"))[-1]

    async def offering(self, label, words="", at=None, timeout=20):
        """Wait for a message with this button, and return the latest."""

        def found():
            return [message for message in self.posts(words, at) if label in labels(message)]

        return (await self.discord.until(found, timeout, f"a {label} button with {words!r}"))[-1]

    async def board(self, number=None, at=None, timeout=20):
        return await self.offering("Answer", f"Round {number} of" if number else "", at, timeout)

    async def reveal(self, number, at=None, timeout=20):
        """Wait for a round's results, and return the message that ends them."""
        await self.discord.until(
            lambda: [m for m in self.posts(" results\n", at) if f"Round {number} of" in m.text], timeout, "results"
        )
        return await self.discord.until(
            lambda: next(
                (m for m in self.posts(at=at) for c in walk(m.data["components"]) if _is_result_of(c, number)), None
            )
        )

    async def quiz(self, *rounds, host, at=None, seconds=60, **options):
        """Start a game with known tiles, and return its first board. `host` supplies the pack, and cannot score."""
        reply = await self.say("game start", pack=pack(*rounds), seconds=seconds, by=host, at=at, **options)
        assert "Your pack has" in reply.text, reply.text
        if "Next" in labels(reply):
            await self.discord.click(reply, label="Next", by=host)
        return await self.board(1, at, timeout=30)

    async def duel(self, rival, **options):
        """Challenge them, and return the first board."""
        invitation = await self.say("game start", opponent=rival, picks="auto", seconds=600, **options)
        await self.press(invitation, "Accept", by=rival)
        return await self.board(1)

    async def take_turn(self, offer, by, *answerers):
        """Press Play, and answer each board by its function, or pass for None. Return the tiles and the last reply."""
        message, tiles = await self.press(offer, "Play", by=by), []
        for number, answerer in enumerate(answerers):
            board = await self.press(message, "Next", by=by) if number else message
            tiles.append(tiles_of(board))
            message = await (
                self.fill_in(board, answerer(board), by=by) if answerer else self.press(board, "Pass", by=by)
            )
            if "Lock in" in labels(message):
                message = await self.press(message, "Lock in", by=by)
        return tiles, message

    async def erase(self, by=None, at=None):
        return await self.press(await self.say("privacy delete", by=by, at=at), "Delete my data", by=by)

    async def pass_the_daily(self, message=None, by=None, at=None):
        """From this message of it, or else from wherever they have got to. Return the summary."""
        message = message or await self.say("daily", by=by, at=at)
        while "Share" not in labels(message):
            message = await self.press(message, "Pass" if "Pass" in labels(message) else "Next", by=by)
        return message

    async def is_locked(self, command, **options):
        return "🔒" in (await self.say(command, **options)).text

    async def leaderboard(self, **options):
        return scores_in((await self.say("leaderboard", **options)).text)

    async def told(self, words, user=None, at=None, timeout=20):
        """Wait for a private message with these words, and return the latest."""

        def found():
            return [m for m in self.discord.visible(at, user) if m.ephemeral and words in m.text]

        return (await self.discord.until(found, timeout, f"a private message with {words!r}"))[-1]

    async def skip(self, number, **how):
        """End a round early, and return its results."""
        await self.say("game skip", **how)
        return await self.discord.hurry(self.reveal(number, how.get("at")))


def _is_result_of(button, number):
    return button.get("label") == "My result" and button["custom_id"].endswith(f":{number}")
