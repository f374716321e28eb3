"""The `facedown` command."""

import argparse
import asyncio
import contextlib
import sys
from collections.abc import Sequence
from importlib.metadata import version
from importlib.util import find_spec

from bot import running
from bot.settings import SettingsError, read_settings
from storage.errors import StorageError


def main(arguments: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    try:
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(options.command(options))
    except (SettingsError, StorageError) as error:
        sys.exit(str(error))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("facedown", description="A Discord bot for tabletop groups.")
    parser.add_argument("--version", action="version", version=version("facedown"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    run = commands.add_parser("run", help="run the bot")
    run.add_argument("--or-demo", action="store_true", help="open the demo if there is no token")
    run.set_defaults(command=_run)

    demo = commands.add_parser("demo", help="play on a simulated Discord, with no token")
    demo.add_argument("--transcript", action="store_true", help="play a scene to the terminal")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    demo.set_defaults(command=_demo)
    return parser


async def _run(options: argparse.Namespace) -> None:
    settings = read_settings()
    if settings.discord_token is None and options.or_demo:
        print(f"{running.NO_TOKEN}\nUntil then, here is the demo.\n")
        await _demo(argparse.Namespace(transcript=False, no_browser=False))
    else:
        await running.run(settings)


async def _demo(options: argparse.Namespace) -> None:
    if find_spec("simcord") is None:
        raise SettingsError("The demo needs Facedown's `demo` extra: install it as `.[demo]`.")

    from bot.demo import browser, transcript

    await (transcript.play() if options.transcript else browser.serve(not options.no_browser))
