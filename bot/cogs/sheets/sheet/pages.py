"""A sheet as a message: what is used in play on its first page, and the rest a tap away."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.sheets.sheet.model import (
    MORE,
    ROLL,
    Introduce,
    ShareSheet,
    SheetView,
    TurnParty,
    TurnSheet,
)
from bot.play.sheets.characters import LiveSheet
from bot.play.sheets.sections import Section, Tab
from bot.play.sheets.sheet import Standing
from bot.text.markup import Markup, heading, join, lines, mention, small
from bot.text.words import Words
from bot.ui.message import MAX_COMPONENTS, Block, Button, Buttons, Divider, Link, Message
from bot.ui.pages import clamp, components, pager, paginate, paginate_blocks

# The message's container and its heading take one each.
_ROOM = MAX_COMPONENTS - 2
# A row that turns pages and leads back, at its longest.
_WAY_BACK = 6


def sheet(words: Words, view: SheetView, page: int = 0, tab: str | None = None) -> Message:
    """A tab that the reader does not have, or no longer has, gives the first page."""
    if tab == ROLL and view.controlled:
        return _tab(words, view, _roll_tab(view), page)
    blocks, tabs = _front(words, view)
    if chosen := next((each for each in tabs if each.key == tab), None):
        return _tab(words, view, chosen, page)
    character, details = view.standing.character, _details(words, view)
    page = 0 if tab else clamp(page, 1 + len(details))
    player = words("sheet-player", npc=character.npc, player=mention(character.owner_id))
    return Message(
        [
            lines(heading(character.name), small(player)),
            *([details[page - 1]] if page else blocks),
            *_ways_on(words, view, [] if page else tabs, page, 1 + len(details)),
        ],
        live=LiveSheet(character.id, page),
    )


def glance(words: Words, sections: Sequence[Section], standing: Standing) -> Markup:
    """A short line on each game that the character uses."""
    used = (section for section in sections if section.is_used_by(standing.character))
    return lines(*(section.glance(words, standing) for section in used))


def _front(words: Words, view: SheetView) -> tuple[list[Block], list[Tab]]:
    """The first page and its tabs. Controls that it has no room for get a tab too."""
    standing = view.standing
    sections = sorted(view.sections, key=lambda each: not each.is_used_by(standing.character))
    tabs = [
        tab
        for section in view.sections
        for tab in section.tabs
        if view.controlled or tab.entries(words, standing, False)
    ]
    summaries = [section.summary(words, standing) for section in sections]
    longest = _ways_on(words, view, [*tabs, Tab(MORE, _nothing)], 0, 1 + len(_details(words, view)))
    # Each summary but the first comes with a divider.
    room = _ROOM - components(longest) - max(2 * components(summaries) - 1, 0)
    blocks: list[Block] = []
    spare: list[Sequence[Block]] = []
    for section, summary in zip(sections, summaries, strict=True):
        if summary:
            blocks += [Divider(), summary] if Markup in map(type, blocks) else [summary]
        controls = section.controls(words, _as_played(view, section)) if view.controlled else ()
        if components(controls) <= room:
            blocks += controls
            room -= components(controls)
        else:
            spare.append(controls)
    return blocks, [*tabs, Tab(MORE, lambda *_: spare)] if spare else tabs


def _as_played(view: SheetView, section: Section) -> Standing:
    """A character who uses one of the table's games is not invited to start another."""
    standing, character = view.standing, view.standing.character
    games = {each.key for each in view.sections if each.is_game}
    if section.key not in games or section.is_used_by(character):
        return standing
    parts = {key: part for key, part in character.sheet.items() if key in games}
    return replace(standing, character=replace(character, sheet=parts))


def _details(words: Words, view: SheetView) -> list[Markup]:
    return paginate(row for each in view.sections for row in each.details(words, view.standing))


def _ways_on(
    words: Words, view: SheetView, tabs: Sequence[Tab], page: int, count: int
) -> list[Block | None]:
    character = view.standing.character
    buttons = [
        Button(words.plain(f"sheet-tab-{tab.key}"), TurnSheet(character.id, 0, tab.key))
        for tab in tabs
    ]
    if view.controlled and character.npc:
        buttons.append(Button(words.plain("introduce"), Introduce(character.id)))
    elif view.controlled:
        buttons.append(Button(words.plain("sheet-share"), ShareSheet(character.id)))
    return [Buttons(buttons), pager(words, page, count, lambda to: TurnSheet(character.id, to))]


def _tab(words: Words, view: SheetView, tab: Tab, page: int) -> Message:
    character = view.standing.character
    controls = tab.controls(words, view.standing) if view.controlled else ()
    entries = tab.entries(words, view.standing, view.controlled)
    pages = paginate_blocks(entries, _ROOM - _WAY_BACK - components(controls))
    page = clamp(page, len(pages))
    turning = pager(words, page, len(pages), lambda to: TurnSheet(character.id, to, tab.key))
    buttons: list[Button | Link] = [Button(words.plain("sheet-back"), TurnSheet(character.id, 0))]
    if character.npc and tab.key == ROLL:
        buttons.append(Button(words.plain("party-roster"), TurnParty(0, npcs=True)))
    title = heading(join(" · ", [character.name, words(f"sheet-tab-{tab.key}")]))
    return Message(
        [
            lines(title, glance(words, view.sections, view.standing) if tab.key == ROLL else None),
            *(pages[page] if pages else [words("sheet-empty", roll=tab.key == ROLL)]),
            *controls,
            Buttons([*buttons, *(turning.buttons if turning else ())]),
        ],
        live=LiveSheet(character.id, page, tab.key),
    )


def _roll_tab(view: SheetView) -> Tab:
    """What each game rolls with, and for an NPC what the GM harms them with.

    Someone who uses none of the table's games gets the way into each.
    """

    def entries(words: Words, standing: Standing, controlled: bool) -> list[Sequence[Block]]:
        character = standing.character
        each_game = (
            [
                *(section.roll or section.controls)(words, standing),
                *(section.harm(words, standing) if character.npc else ()),
            ]
            for section in view.sections
            if section.is_used_by(character)
        )
        games = [section for section in view.sections if section.is_game]
        is_new = not any(game.is_used_by(character) for game in games)
        ways_in = (game.controls(words, _as_played(view, game)) for game in games if is_new)
        return [blocks for blocks in (*each_game, *ways_in) if components(blocks)]

    return Tab(ROLL, entries)


def _nothing(words: Words, standing: Standing, controlled: bool) -> list[list[Block]]:
    return []
