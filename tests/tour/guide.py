"""What a story is told with: people who act, time that passes, and the record of what came of each step.

Nothing here reads the bot's words. A button is found by a pattern for its custom id, an option in a list by a pattern
for its value, and a form's field by its name. Tiles come from the database.
"""

import asyncio
import contextlib
import csv
import io
import json
import sqlite3
from fnmatch import fnmatchcase

from solvers import Puzzle, closest, solve_letters
from tests.command import run_command
from tests.fake_discord import MANAGE_GUILD, MANAGE_MESSAGES, USUAL, Impossible, walk
from tests.fake_discord.protocol import ACK_SECONDS, COMPONENT
from tests.harness import DAY, utc
from tests.tour.transcript import look_of

MODERATOR = USUAL | MANAGE_GUILD | MANAGE_MESSAGES
STEP_SECONDS = 0.25  # how long each deed takes; a power of two, so that sums of them are exact
LONGEST_STRIDE = 45  # discord.py gives up on a socket after a silent minute
LONGEST_WAIT = 120
START_UP_SECONDS = 2
FORM, SUGGESTIONS = 9, 8  # kinds of callback


def sheet(text, name="PACK.CSV"):
    """A file to upload, from indented lines."""
    return name, "\n".join(line.strip() for line in text.strip().splitlines()).encode()


def pack(*rounds):
    """A pack to upload, from a dictionary for each row."""
    text, headings = io.StringIO(), list(dict.fromkeys(heading for row in rounds for heading in row))
    csv.writer(text).writerows([map(str.upper, headings), *([row.get(each) for each in headings] for row in rounds)])
    return "PACK.CSV", text.getvalue().encode()


def night_at(start, weeks_later=0):
    """A quiz's night as the console's lists have it, from its start in UTC."""
    return f"{utc(start) + weeks_later * 7 * DAY:.0f}"


class Tour:
    def __init__(self, discord, folder, env, locale, transcript):
        self.discord, self.folder, self.env, self.locale = discord, folder, env, locale
        self.transcript = transcript
        self.transcript.names |= {discord.me["id"]: "BOT", discord.channel.guild_id: "SERVER"}
        self.here = self.hall = self._named(discord.channel, "HALL")
        self._settings = {"COUNTDOWN_WORKERS": "1", "COUNTDOWN_DATABASE_URL": "sqlite:///tour.db"}
        self._steps = self._made = 0
        self._messages, self._labels, self._looks = [], {}, {}  # those not known to be deleted; and by their ids

    # ---- the cast, and the places

    def person(self, name, permissions=USUAL, roles=()):
        user = self.discord.add_user(name, permissions, roles, locale=self.locale)
        self.transcript.names[user["id"]] = name
        return Person(self, user)

    def people(self, names):
        return [self.person(name) for name in names.split()]

    def moderator(self, name="MOD"):
        return self.person(name, MODERATOR)

    def role(self, name, *, mentionable=True):
        role = self.discord.add_role(name, mentionable=mentionable)
        self.transcript.names[role] = name
        return role

    def everyone(self):
        """The role that has the server's own id."""
        self.discord.roles[self.hall.guild_id] = "@everyone"
        return self.hall.guild_id

    def channel(self, name, **options):
        """Another channel of the first server, unless the options say otherwise."""
        if not options.keys() & {"dm", "guild_id", "thread_of"}:
            options["guild_id"] = self.hall.guild_id
        return self._named(self.discord.open_channel(**options), name)

    def move_to(self, name, **options):
        """Open a channel, in which all is done from now on."""
        self.here = self.channel(name, **options)
        return self.here

    def _named(self, place, name):
        self.transcript.names[place.id] = name
        return place

    # ---- the bot, and time

    async def start(self, **settings):
        self._settings |= settings
        self._begin("the bot starts")
        await self.discord.start_the_bot(self._settings | self.env, self.folder)
        await self._pass(0)
        for _ in range(START_UP_SECONDS):
            await self._pass(1)
        if self._steps == 1 and not self.locale.startswith("en"):
            await self.moderator("OWNER").use("settings language", language=self.locale[:2])

    async def restart(self, *, later=0, at=None):
        """Kill the bot, and start it again after so many seconds, or at a time in UTC."""
        await self.discord.stop(kill=True)
        later = utc(at) - self.discord.now() if at else later
        assert later >= 0
        self._begin(f"the bot is down for {later:.0f} s")
        self.discord.move_the_clock(later)
        await self.start()

    async def wait(self, seconds):
        self._begin(f"{seconds} s pass")
        stride = min(max(1, seconds // 6), LONGEST_STRIDE)
        for passed in range(0, seconds, stride):
            await self._pass(min(stride, seconds - passed))

    async def until(self, pattern, stride=2):
        """Pass time until a public message here has this button."""
        self._begin(f"time passes until {pattern}")
        for _ in range(LONGEST_WAIT):
            if self.offering(pattern):
                return
            await self._pass(stride)
        raise self.discord.timed_out(pattern)

    async def happen(self, what, deed=None):
        """Something that Discord, or a moderator, does to the bot."""
        self._begin(what)
        if deed:
            await deed
        await self._pass(0)
        await self._pass(STEP_SECONDS)

    async def terminal(self, *args, stdin=""):
        self._begin(f"countdown {' '.join(args)}")
        env = self.discord.env() | {"COLUMNS": "100", "COUNTDOWN_WORKERS": "1"} | self.env
        done = await asyncio.to_thread(run_command, *args, env=env, cwd=self.folder, stdin=stdin)
        for stream, text in (("terminal output", done.stdout), ("terminal error", done.stderr)):
            if text:
                self.transcript.show(stream, text.replace(str(self.folder), "FOLDER"))
        self.transcript.note(f"exit {done.returncode}")

    def note_the_commands(self):
        self._begin("the slash commands, and the status")
        for command in self.discord.commands[None]:
            self.transcript.command(command)
        identify = next(frame["d"] for frame in self.discord.gateway_log if "presence" in (frame["d"] or {}))
        self.transcript.show("status", identify["presence"]["game"]["state"])

    # ---- looking

    def offering(self, pattern, user=None, *, on=None, stale=False, called=""):
        """The latest message here with a button or an option that matches, and its id or value; or None.

        `called` is in its label, and is something that a person typed or is called.
        """
        for message in [on] if on else reversed(self._messages):
            is_seen = not message.ephemeral or (user and message.viewer == user["id"])
            if on or (message.place is self.here and is_seen and not message.deleted):
                for data in [each for _, each in reversed(message.history)] if stale else [message.data]:
                    for key, label in _on_offer(data):
                        if fnmatchcase(key, pattern) and called in label:
                            return message, key
        return None

    def message(self, pattern, user=None):
        return self.must_offer(pattern, user)[0]

    def must_offer(self, pattern, user=None, **where):
        if found := self.offering(pattern, user, **where):
            return found
        raise Impossible(f"no button is like {pattern}\n{self.transcript.text[-2500:]}")

    def round(self, user=None):
        """That of the latest board here."""
        _, game, number = self.must_offer("answer:*", user)[1].split(":")
        with contextlib.closing(sqlite3.connect(self.folder / "tour.db")) as database:
            found = database.execute("SELECT state FROM rounds WHERE game = ? AND number = ?", (game, int(number)))
            return Round(json.loads(found.fetchone()[0]))

    # ---- the record

    async def interact(self, title, deed):
        self._begin(title)
        discord, before = self.discord, len(self.discord.interactions)
        acting = asyncio.ensure_future(deed)
        await discord.settle()
        if len(discord.interactions) == before:
            return await acting  # it could not be done, and this says why
        interaction = next(reversed(discord.interactions.values()))
        self._record(interaction)
        await self._pass(STEP_SECONDS, interaction)
        while not interaction.callback and discord.clock() <= interaction.sent_at + ACK_SECONDS:
            await self._pass(STEP_SECONDS, interaction)
        await acting
        assert interaction.callback, f"{title}: never acknowledged\n{discord.output[-2000:]}"
        if interaction.callback["type"] == FORM:
            self.transcript.form(interaction.callback["data"])
        elif interaction.callback["type"] == SUGGESTIONS:
            self.transcript.choices(interaction.choices)
        return interaction

    def _begin(self, title):
        self._steps, self._made = self._steps + 1, 0
        self.transcript.step(f"{self._steps} {title}")

    async def _pass(self, seconds, interaction=None):
        if seconds:
            self.discord.move_the_clock(seconds)
        await self.discord.settle()
        self._record(interaction)

    def _record(self, interaction):
        """Replies, posts and edits at one instant race each other, so they are put in an order of our own.

        An edit that is overtaken at once may or may not be made, so it is left out unless it answers a press.
        """
        versions = {}
        for message, data, files in self.discord.messages.writes:
            versions.setdefault(data["id"], (message, []))[1].append((data, files))
        self.discord.messages.writes.clear()
        new = [message for key, (message, _) in versions.items() if key not in self._labels]
        new.sort(key=lambda each: (not each.ephemeral, "interaction_metadata" not in each.data, self._audience(each)))
        for message in new:
            self._made += 1
            self._labels[message.data["id"]] = f"#{self._steps}.{self._made}"
        self._messages += new
        for message in self._messages:
            key = message.data["id"]
            if key in versions:
                written = versions[key][1]
                if key not in self._looks or (interaction and message is interaction.source):
                    self._record_version(message, *written[0])
                if not message.deleted:
                    self._record_version(message, *written[-1])
            if message.deleted:
                self.transcript.note(f"{self._labels[key]} is deleted")
        self._messages = [message for message in self._messages if not message.deleted]

    def _record_version(self, message, data, files):
        look, key = look_of(data, files), data["id"]
        if look != self._looks.get(key):
            pinged = sorted(self.transcript.names.get(each, each) for each in message.pinged)
            arrival = self._audience(message) + (f", pinging {' '.join(pinged)}" if pinged else "")
            self.transcript.note(f"{self._labels[key]} {'is edited' if key in self._looks else arrival}")
            self.transcript.message(data, files)
            self._looks[key] = look

    def _audience(self, message):
        names = self.transcript.names
        return f"in {names[message.place.id]}" + (f", only for {names[message.viewer]}" if message.ephemeral else "")


class Person:
    """Each deed is a step of the transcript, and returns when the bot has done all that follows from it."""

    def __init__(self, tour, user):
        self.user, self.name = user, user["username"]
        self._tour, self._discord = tour, tour.discord

    async def use(self, command, /, **options):
        """Run a slash command, and return its first reply, if it has one."""
        deed = self._discord.slash(command, by=self.user, at=self._tour.here, **_as_given(options))
        return _reply(await self._tour.interact(f"{self.name} uses /{command}{_all_as_typed(options)}", deed))

    async def manage(self, page, called=None):
        """Open the console at a page, and there the quiz, season or team of this name. Returns its message."""
        console = await self.use("manage")
        await self.press(f"manage:{page}*", on=console)
        if called is not None:
            await self.pick("*", called, on=console)
        return console

    async def type(self, command, option, text=""):
        """Begin to fill in an option, and return the values that are suggested."""
        deed = self._discord.autocomplete(command, option, by=self.user, at=self._tour.here, **{option: text})
        interaction = await self._tour.interact(f"{self.name} types /{command} {option}:{text}", deed)
        return [choice["value"] for choice in interaction.choices]

    async def press(self, pattern, *, on=None, stale=False):
        """Press the latest button like this. `stale` is on a client that has missed edits."""
        return _reply(await self._press(pattern, on, stale))

    async def pick(self, pattern, called="", *, on=None):
        """Take the first option like this, from the latest message that has one in a list."""
        message, value = self._tour.must_offer(pattern, self.user, on=on, called=called)
        deed = self._discord.select(message, value, by=self.user)
        return _reply(await self._tour.interact(f"{self.name} picks {value}", deed))

    async def press_if_there(self, pattern, *, on=None):
        if self._tour.offering(pattern, self.user, on=on):
            await self.press(pattern, on=on)

    async def press_unknown(self, custom_id, on):
        """Press a button that this bot never drew."""
        data = {"id": 1, "custom_id": custom_id, "component_type": 2}
        deed = self._discord._interact(COMPONENT, custom_id, data, self.user, on.place, on)
        await self._tour.interact(f"{self.name} presses {custom_id}", deed)

    async def open(self, pattern, *, on=None):
        """Press a button for its form."""
        return await self._press(pattern, on, False)

    async def submit(self, form, text=None, /, **fields):
        """`text` is for its first box. A list takes an option's value, and the rest are given as for `use`."""
        if text is None:
            deed = self._discord.submit(form, _as_given(fields))
            return _reply(await self._tour.interact(f"{self.name} submits{_all_as_typed(fields)}", deed))
        box = next(each for each in walk(form.callback["data"]["components"]) if "custom_id" in each)
        deed = self._discord.submit(form, {box["custom_id"]: text})
        return _reply(await self._tour.interact(f"{self.name} submits {_as_typed(text)}", deed))

    async def fill_in(self, pattern, text=None, /, *, on=None, **fields):
        return await self.submit(await self.open(pattern, on=on), text, **fields)

    async def choose(self, member, pattern="opponent"):
        """Pick somebody in the latest menu of members like this."""
        member = member.user if isinstance(member, Person) else member
        deed = self._discord.choose(self._tour.message(pattern, self.user), member, by=self.user)
        await self._tour.interact(f"{self.name} chooses {member['id']}", deed)

    async def say(self, text):
        await self._tour.happen(f"{self.name} says {text}", self._discord.say(text, by=self.user, at=self._tour.here))

    async def answer(self, text):
        return await self.use("answer", text=text)

    async def play(self, how="best"):
        """Answer the latest board: "best", "worse" or "wrong"."""
        return await self.answer(getattr(self.round(), how))

    async def tap(self, keys):
        for key in keys:
            await self.press(f"key:*:{key}")

    def round(self):
        return self._tour.round(self.user)

    def sees(self, pattern):
        return self._tour.offering(pattern, self.user) is not None

    async def _press(self, pattern, on, stale):
        message, custom_id = self._tour.must_offer(pattern, self.user, on=on, stale=stale)
        deed = self._discord.click(message, custom_id, by=self.user, stale=stale)
        return await self._tour.interact(f"{self.name} presses {custom_id}", deed)


class Round:
    """Tiles, and answers to them, from a round as it is stored."""

    def __init__(self, state):
        self._board, self._corner = state["board"], state["corner"]
        self.kind = self._board["kind"]

    @property
    def puzzle(self):
        """As a solver command takes it."""
        return self._board.get("letters") or " ".join(map(str, [*self._board["numbers"], self._board["target"]]))

    @property
    def best(self):
        return self._corner.get("expression") or self._corner["words"][0]

    @property
    def worse(self):
        """Valid, but beaten; or for a conundrum, wrong."""
        if self.kind == "numbers":
            tiles, target = tuple(self._board["numbers"]), self._board["target"]
            methods = (closest(Puzzle(tiles[:6], target + off)) for off in range(3, 99))
            return next(method.expression for method in methods if method.value != target)
        if self.kind == "letters":
            words = solve_letters(self.puzzle, language=self._board.get("language")).words
            return next((word for word in words if len(word) < len(self.best)), self.wrong)
        return self.wrong

    @property
    def wrong(self):
        """It keeps to the tiles, and scores nothing."""
        return str(self._board["numbers"][0]) if self.kind == "numbers" else "".join(sorted(self.best))


def _reply(interaction):
    return interaction.shown[0] if interaction.shown else None


def _on_offer(data):
    """The id and label of all that can be pressed in a message. For a list, they are those of its options."""
    for each in walk(data["components"]):
        if "options" in each:
            yield from ((option["value"], option["label"]) for option in each["options"])
        elif "custom_id" in each and not each.get("disabled"):
            yield each["custom_id"], each.get("label", "")


def _as_given(options):
    return {name: value.user if isinstance(value, Person) else value for name, value in options.items()}


def _all_as_typed(options):
    return "".join(f" {name}:{_as_typed(value)}" for name, value in options.items())


def _as_typed(value):
    if isinstance(value, tuple):
        return value[0]
    if isinstance(value, dict):
        return value["id"]
    text = str(getattr(value, "name", None) or getattr(value, "id", value)).replace("\n", "⏎")
    return text if len(text) <= 80 else f"{text[:80]}…"
