"""Write each story's transcript to a file of its own."""

import argparse
import asyncio
import time
from pathlib import Path

from tests.tour import STORIES, tell
from tests.tour.transcript import Transcript

LOCALES = {"en": "en-GB", "fr": "fr", "es": "es-ES"}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.tour", description=__doc__)
    parser.add_argument("out", type=Path, metavar="OUT_DIR")
    parser.add_argument("stories", nargs="*", metavar="STORY", help=f"all, or some of: {', '.join(STORIES)}")
    parser.add_argument("--env", action="append", default=[], metavar="NAME=VALUE", help="for the bot's environment")
    parser.add_argument("--language", choices=LOCALES, default="en", help="of the server, and of everybody in it")
    given = parser.parse_intermixed_args()
    if unknown := set(given.stories) - set(STORIES):
        parser.error(f"there is no story called {', '.join(sorted(unknown))}")
    env = dict(each.partition("=")[::2] for each in given.env)
    given.out.mkdir(parents=True, exist_ok=True)
    for name in given.stories or STORIES:
        began = time.monotonic()
        transcript = Transcript()
        try:
            asyncio.run(tell(name, env, LOCALES[given.language], transcript))
        except Exception as error:
            if given.language == "en":
                raise
            print(f"{name} stops early, as it may need English tiles: {str(error)[:100]!r}")
        (given.out / f"{name}.txt").write_bytes(transcript.text.encode())
        print(f"{name}: {len(transcript.shown)} strings in {time.monotonic() - began:.1f} s", flush=True)


main()
