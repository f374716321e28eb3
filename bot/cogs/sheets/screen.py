"""The GM's screen and a player's More: the tools that the features give, one game's at a time."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bot.cogs.sheets.sheet import actions as sheet_actions
from bot.cogs.sheets.sheet.pages import glance
from bot.play.core import topics
from bot.play.core.table import Table
from bot.play.live import Viewer
from bot.play.sheets import characters
from bot.play.sheets.sections import games_of
from bot.play.sheets.sheet import Standing
from bot.play.tools import Asking, Command, Given, Tool
from bot.play.waiting import waits
from bot.play.waiting.waits import Wait
from bot.text.markup import Markup, channel_mention, heading, join, lines, mention, moment, small
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.live import Panel
from bot.ui.message import MAX_CHOICES, Block, Button, Buttons, Choice, Form, Menu, Message
from bot.wire.feature import Handlers
from bot.wire.request import Request
from rules.errors import Refusal
from storage.characters import Listing
from storage.waits import Scope

MOST_WAITS = 8
handlers = Handlers()


class LiveScreen(Panel, tag="screen"):
    """A character's tools, or with none the GM's. With no game, those of the likeliest."""

    character: int | None = None
    game: str | None = None
    # The channels that its GM could read at their last tap, since the outbox cannot tell.
    readable: tuple[int, ...] = ()


class OpenScreen(Control, tag="screen-open"):
    """The GM's."""


class _OnScreen(Control):
    character: int | None
    game: str | None

    @property
    def shown_on(self) -> LiveScreen:
        return LiveScreen(self.character, self.game)


class UseTool(_OnScreen, tag="tool"):
    tool: str


class SubmitTool(Control, tag="tool-form"):
    character: int | None
    tool: str


class TurnScreen(_OnScreen, tag="screen-turn"):
    """Draws it anew. As a menu it picks the game."""

    menu: bool = False


class SwitchCharacter(Control, tag="screen-switch"):
    part: int


@dataclass(frozen=True)
class ScreenView:
    live: LiveScreen
    top: Markup
    # Each with whether it is ready.
    tools: Sequence[tuple[Tool, bool]]
    other_games: Sequence[str]
    other_characters: Sequence[Listing]


@handlers.control
async def open_screen(request: Request, control: OpenScreen) -> None:
    await request.whisper(render, await request.look(show, request.words, LiveScreen()))


@handlers.control
async def turn_screen(request: Request, control: TurnScreen) -> None:
    game = "".join(request.values) if control.menu else control.game
    view = await request.look(show, request.words, LiveScreen(control.character, game))
    await request.privately(render, view)


@handlers.control
async def switch_character(request: Request, control: SwitchCharacter) -> None:
    await request.privately(
        render, await request.change(switch, request.words, request.chosen_id())
    )


@handlers.control
async def use_tool(request: Request, control: UseTool) -> None:
    if form := await request.look(form_of, request.words, control):
        await request.ask(lambda words: form)
    else:
        await submit_tool(request, SubmitTool(control.character, control.tool))


@handlers.control
async def submit_tool(request: Request, control: SubmitTool) -> None:
    tool, asking = await request.look(find, request.words, control.character, control.tool)
    whose = (asking.holder.name, asking.holder.id) if asking.holder else ()
    match tool.does(Given(request.answers, *whose)):
        case Command(name, options):
            await request.client.run_command(request, name, options)
        case other:
            await request.client.controls.handle(request, other)


@handlers.live
def draw_screen(viewer: Viewer, live: LiveScreen) -> Message:
    return render(viewer.words, show(viewer.table, viewer.words, live))


def show(table: Table, words: Words, live: LiveScreen) -> ScreenView:
    asking, tools = _at_hand(table, words, live.character)
    holder, ready = asking.holder, {tool.key: bool(tool.ready(asking)) for tool in tools}
    # The GM's buttons are greyed and not left out, so that they keep their places.
    tools = [tool for tool in tools if ready[tool.key] or not (holder or tool.passing)]
    games = _likeliest_first(asking, {tool.game for tool in tools if not tool.passing})
    game = live.game if live.game in games else next(iter(games), None)
    shown = [tool for tool in tools if tool.game == game]
    taken = {tool.name for tool in shown}
    shown += [t for t in tools if (t.passing or not t.game) and t.name not in taken]
    title = [holder.name if holder else words("screen")]
    title += [words(f"game-{game}")] if games[1:] else []
    readable: tuple[int, ...] = ()
    if holder:
        table.read.add(topics.roster(table.id))
        standing = Standing(holder, table.running_sessions())
        state = glance(words, table.played, standing)
        others = [c for c in characters.owned(table, table.user_id) if c.id != holder.id]
    else:
        readable = tuple(table.readable()) or live.readable
        state, others = _awaited(words, table, readable), []
    return ScreenView(
        LiveScreen(live.character, game, readable),
        lines(heading(join(" · ", title)), state),
        [(tool, ready[tool.key]) for tool in shown],
        [each for each in games if each != game],
        others,
    )


def switch(table: Table, words: Words, character_id: int) -> ScreenView:
    sheet_actions.use(table, character_id, here=False)
    return show(table, words, LiveScreen(character_id))


def find(table: Table, words: Words, character_id: int | None, key: str) -> tuple[Tool, Asking]:
    asking, tools = _at_hand(table, words, character_id)
    for tool in tools:
        if tool.key == key:
            return tool, asking
    raise Refusal("tool-idle")


def form_of(table: Table, words: Words, tap: UseTool) -> Form | None:
    """None for a tool that is a tap. Its command says what stands in the way, if anything does."""
    tool, asking = find(table, words, tap.character, tap.tool)
    if tool.form is None:
        return None
    if not tool.ready(asking):
        raise Refusal("tool-idle")
    title = [words.plain(f"tool-{tool.name}"), *([asking.holder.name] if asking.holder else [])]
    fields = [field for field in tool.form(asking) if field]
    return Form(" · ".join(title), SubmitTool(tap.character, tool.key), fields)


def _at_hand(table: Table, words: Words, character_id: int | None) -> tuple[Asking, list[Tool]]:
    if character_id is None:
        table.require_gm()
    holder = None if character_id is None else characters.acting(table, character_id)
    tools = (tool for each in table.tools for tool in (each.player if holder else each.gm))
    return Asking(table, words, holder), [tool for tool in tools if table.plays(tool.game)]


def _likeliest_first(asking: Asking, games: set[str]) -> list[str]:
    """The games with tools or in use, by how many of the party use each."""
    party = [asking.holder] if asking.holder else asking.party
    played = asking.table.played
    users = Counter(game.key for each in party for game in games_of(played, each))
    keys = (each.key for each in played if each.is_game)
    return sorted((key for key in keys if key in games or users[key]), key=lambda k: -users[k])


def _awaited(words: Words, table: Table, readable: Sequence[int]) -> Markup:
    """This channel's first, and the others under their channels."""
    found, here = waits.listed(table, Scope()), table.place.channel_id
    readable = [table.place.home_id, *readable]

    def line(wait: Wait) -> Markup:
        row = wait.row
        if row.channel_id != here and (row.in_private_thread or row.home_id not in readable):
            return words("screen.elsewhere")
        who = mention(wait.user_id) if wait.user_id and not wait.name else None
        due = moment(wait.row.due_at) if wait.row.due_at else None
        return join(" · ", [join(": ", [who, wait.line(words)]), due])

    found = sorted(found, key=lambda wait: (wait.row.channel_id != here, wait.row.channel_id))
    counted = [*Counter((wait.row.channel_id, line(wait)) for wait in found).items()]
    rows, last = [small(words("screen.waiting" if found else "screen.nothing"))], here
    for (channel_id, told), count in counted[:MOST_WAITS]:
        rows += [small(channel_mention(channel_id))] if channel_id != last else []
        rows.append(join(" ", [told, f"×{count}" if count > 1 else None]))
        last = channel_id
    more = len(counted) - MOST_WAITS
    return lines(*rows, small(words("screen.more", count=more)) if more > 0 else None)


def render(words: Words, view: ScreenView) -> Message:
    this = view.live.character, view.live.game
    buttons = [
        Button(words.plain(f"tool-{tool.name}"), UseTool(*this, tool.key), disabled=not ready)
        for tool, ready in view.tools
    ]
    if view.live.character is None:
        # Discord lets the bot edit a private message for only 15 minutes after a tap on it.
        buttons.append(Button(words.plain("screen.refresh"), TurnScreen(*this)))
    across = 3 if view.live.character else 4  # More would wrap on a phone.
    games = [Choice(words.plain(f"game-{game}"), game) for game in view.other_games]
    blocks: list[Block] = [
        view.top,
        *(Buttons(buttons[at : at + across]) for at in range(0, len(buttons), across)),
        Menu(words.plain("screen.games"), TurnScreen(*this, menu=True), games),
    ]
    others = [Choice(each.name, str(each.id)) for each in view.other_characters]
    for part, at in enumerate(range(0, len(others), MAX_CHOICES)):
        choices = others[at : at + MAX_CHOICES]
        blocks.append(Menu(words.plain("screen.switch"), SwitchCharacter(part), choices))
    return Message(blocks, live=view.live)
