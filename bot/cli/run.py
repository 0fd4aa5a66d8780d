"""The commands that play: the bot, and the game in a terminal."""

import contextlib
import gc
import sys
from dataclasses import replace

import click

from bot import signals
from bot.cli.options import language_option, variant_option
from bot.errors import CannotStart
from bot.settings import ENV_FILE, load_settings, read_token, save_token
from solvers import BadInput, Variant
from solvers.languages import Language

HOW_TO_GET_A_TOKEN = """\
The bot needs a Discord token. To get one:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy it. No privileged intent is needed.
  3. On its Installation page, tick both Guild Install and User Install. Under Default Install Settings,
     add the bot scope to Guild Install, or the portal's link will add the commands without the bot.
"""
# The default collects so often that it slows the imports, and a rush of answers. The middle generation is kept small,
# so that reading in a crowd's game never stops the bot for long.
COLLECT_AFTER = (10_000, 2, 40)
CTRL_V = "\x16"  # what the old Windows console sends for it


@click.command()
def run() -> None:
    """Run the Discord bot."""
    signals.exit_on_stop()
    settings = load_settings()
    if not settings.token:
        settings = replace(settings, token=_ask_for_token())

    gc.set_threshold(*COLLECT_AFTER)

    import asyncio

    from bot.discord_app.running import run_bot
    from bot.logs import start_logging

    start_logging(settings)
    asyncio.run(run_bot(settings))


@click.command()
@click.option("--format", "format_", default="quick", help="quick, nine, fifteen, classic, cats, or an order: LLNC.")
@click.option("--seconds", default=30, help="The clock, 5 to 600; numbers get half as long again.")
@click.option("--opponent", metavar="LEVEL", help="beginner, amateur, expert or champion.")
@click.option("--seed", type=int, help="The same seed and picks give the same tiles.")
@variant_option
@language_option
def play(
    format_: str, seconds: int, opponent: str | None, seed: int | None, variant: Variant | None, language: Language
) -> None:
    """Play in this terminal. With answers piped in, each line answers one round."""
    import asyncio

    from bot.game.play.starting import Options
    from bot.game.state import Level
    from bot.terminal.playing import play_in_terminal

    if opponent and opponent.lower() not in list(Level):
        raise BadInput(f"--opponent must be one of {', '.join(Level)}")
    options = Options(
        format_, seconds, computer=Level(opponent.lower()) if opponent else None, variant=variant, language=language
    )
    with contextlib.suppress(KeyboardInterrupt):  # Ctrl-C is how a player leaves
        asyncio.run(play_in_terminal(load_settings(), options, None if seed is None else str(seed)))


def _ask_for_token() -> str:
    from getpass import getpass

    if not (sys.stdin and sys.stdin.isatty()):
        raise CannotStart("DISCORD_TOKEN is not set; put it in the environment or in .env, or run this in a terminal")
    print(HOW_TO_GET_A_TOKEN)
    try:
        signals.on_stop(sys.exit)  # by an exception, so that getpass turns the terminal's echo back on
        pasted = getpass("Paste the token (it will not show): ")
        if CTRL_V in pasted:
            raise CannotStart("Ctrl+V does not paste in this console; run this again, and right-click to paste")
        token = read_token(pasted)
        signals.exit_on_stop()
        save_token(token)
    except (ValueError, EOFError):
        raise CannotStart("that is not a token, so DISCORD_TOKEN is still not set") from None
    except OSError as error:
        raise CannotStart(f"cannot save {ENV_FILE}: {error.strerror}") from None
    print(f"Saved in {ENV_FILE}, which only you can read.")
    return token
