"""A tour of all that the bot shows, for proving that a change to its insides is not seen from outside.

    transcript = await tell("duel", env={"COUNTDOWN_LOG_LEVEL": "DEBUG"})
    transcript.text   # the same bytes on every run
    transcript.shown  # (where, text) for each string that a person could read

`python -m tests.tour OUT_DIR [STORY…]` writes each story's text to a file.

A story is a public coroutine in `stories/`, and has a real bot process and a stand-in to itself. It imports nothing
from `bot`, and never reads the bot's words, so it can be told in any language. What people type or are called is in
capitals.
"""

import importlib
import inspect
import pkgutil
import tempfile
from pathlib import Path

from tests.tour import stories
from tests.tour.guide import Tour
from tests.tour.still_discord import StillDiscord
from tests.tour.transcript import Transcript


def _find_stories():
    found = {}
    for area in pkgutil.iter_modules(stories.__path__):
        module = importlib.import_module(f"{stories.__name__}.{area.name}")
        for name, story in vars(module).items():
            if inspect.iscoroutinefunction(story) and story.__module__ == module.__name__ and not name.startswith("_"):
                assert name not in found, f"two stories are called {name}"
                found[name] = story
    return found


STORIES = _find_stories()


async def tell(name, env=None, locale="en-GB", transcript=None):
    """Play a story, with these extra variables in the bot's environment, and return its transcript.

    `locale` is that of everybody's Discord, and gives the server its language. Some stories need English tiles.
    It fails if the bot made a bad request, left anyone unanswered or logged a traceback.
    """
    with tempfile.TemporaryDirectory(prefix="tour-") as folder:
        async with StillDiscord() as discord:
            tour = Tour(discord, Path(folder), dict(env or {}), locale, transcript or Transcript())
            try:
                await STORIES[name](tour)
            finally:
                await discord.stop(kill=True)  # a clean stop waits for time to pass
            discord.assert_clean()
    return tour.transcript
