"""/help and its menu, which answer even when the database does not."""

from collections.abc import Sequence
from typing import Annotated

from discord.ext import commands

from bot.play.core.house import SetUp
from bot.play.core.table import Table
from bot.play.sheets.characters import NewCharacter
from bot.play.sheets.sections import Section
from bot.text.markup import heading, lines
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.message import Button, Buttons, Choice, Menu, Message, Style
from bot.wire.commands import Listed, command
from bot.wire.feature import Feature, Handlers
from bot.wire.request import Request
from rules.errors import Refusal
from storage.errors import StorageError

handlers = Handlers()


class ChooseTopic(Control, tag="help"):
    pass


def topics(sections: Sequence[Section]) -> list[str]:
    of_games = (topic for section in sections for topic in section.help_topics)
    return ["start", *of_games, "fights", "facedown", "sheets", "dice", "gm"]


@handlers.cog
class Help(commands.Cog):
    @command()
    async def help(
        self, request: Request, topic: Annotated[str, Listed("help-topic", topics)] = "start"
    ) -> None:
        await request.whisper(render_page, topic, *await _readership(request))


@handlers.control
async def choose_topic(request: Request, control: ChooseTopic) -> None:
    chosen = [topic for topic in topics(request.client.sections) if topic in request.values]
    if not chosen or not request.on_private_message:
        raise Refusal("stale-control")
    await request.redraw(render_page, chosen[0], *await _readership(request))


async def _readership(request: Request) -> tuple[Sequence[Section], bool]:
    """What the table plays, and whether the asker should be offered to set it up."""

    def read(table: Table) -> tuple[Sequence[Section], bool]:
        has_say = table.is_gm or table.asker.manages_server
        return table.played, has_say and not table.house.set_up

    try:
        return await request.look(read)
    except (StorageError, Refusal):
        unhosted = request.client.tables.unhosted
        return [each for each in request.client.sections if each.key not in unhosted], False


def render_page(words: Words, topic: str, played: Sequence[Section], sets_up: bool) -> Message:
    """A page's text is followed by its lines for each game that is played."""
    key, games = f"help-topic-{topic}", [each.key for each in played if each.is_game]
    parts = (f"{key}.{part}" for part in ("text", *games))
    text = lines(heading(words.plain(key)), *(words(part) for part in parts if words.has(part)))
    buttons = []
    if sets_up and topic in {"start", "gm"}:
        buttons.append(Button(words.plain("table-setup"), SetUp(), Style.PRIMARY))
    if topic == "start":
        buttons.append(Button(words.plain("help-make"), NewCharacter(), Style.PRIMARY))
    others = [
        Choice(words.plain(f"help-topic-{each}"), each) for each in topics(played) if each != topic
    ]
    return Message([text, Buttons(buttons), Menu(words.plain("help-more"), ChooseTopic(), others)])


HELP = Feature.of(handlers)
