"""The `facedown` command. Each subcommand imports what it needs, so that all start quickly."""

import argparse
import asyncio
import sys
from collections.abc import Sequence
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from bot.host.settings import SettingsError, read_settings, why_no_token
from storage.errors import StorageError


def main(arguments: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    try:
        asyncio.run(options.command(options))
    except KeyboardInterrupt:
        # Ctrl+C is how the bot and the demo end, but it leaves the other commands undone.
        sys.exit(0 if options.command in {_run, _demo} else 130)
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

    check = commands.add_parser("check", help="try the settings, database and token")
    check.set_defaults(command=_check)

    backup = commands.add_parser("backup", help="copy all data to a file, even while the bot runs")
    backup.add_argument("file", type=Path, metavar="FILE")
    backup.set_defaults(command=_copy, restoring=False)

    restore = commands.add_parser("restore", help="load a backup into an empty database")
    restore.add_argument("file", type=Path, metavar="FILE")
    restore.set_defaults(command=_copy, restoring=True)
    return parser


async def _run(options: argparse.Namespace) -> None:
    settings = read_settings()
    if settings.discord_token is None and options.or_demo:
        print(f"{why_no_token()}\nUntil then, here is the demo.\n")
        await _demo(argparse.Namespace(transcript=False, no_browser=False))
    else:
        from bot.host import running

        await running.run(settings)


async def _check(options: argparse.Namespace) -> None:
    from bot.host import checking

    await checking.check(read_settings())


async def _copy(options: argparse.Namespace) -> None:
    from storage import backup
    from storage.database import connect

    database = connect(read_settings().database_url.get_secret_value())
    copy = backup.restore if options.restoring else backup.back_up
    try:
        rows = await copy(database, options.file)
    finally:
        await database.close()
    print(
        f"{'Restored from' if options.restoring else 'Backed up to'} {options.file}. Tables:"
        f" {rows['tables']}, characters: {rows['characters']}, log entries: {rows['log']}."
    )


async def _demo(options: argparse.Namespace) -> None:
    if find_spec("simcord") is None:
        raise SettingsError("The demo needs Facedown's `demo` extra: install it as `.[demo]`.")

    from bot.demo import browser, transcript

    await (transcript.play() if options.transcript else browser.serve(not options.no_browser))
