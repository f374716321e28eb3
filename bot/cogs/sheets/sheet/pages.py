"""A sheet as a message: what is used in play on its first page, and the rest a tap away."""

from collections.abc import Sequence
from itertools import chain

from bot.cogs.sheets.sheet.model import (
    GAMES,
    MORE,
    ROLL,
    Introduce,
    ShareSheet,
    SheetView,
    TurnParty,
    TurnSheet,
)
from bot.play.sheets.characters import LiveSheet
from bot.play.sheets.sections import Section, Tab, games_of
from bot.play.sheets.sheet import Standing
from bot.text.markup import Markup, heading, join, lines, mention, small, title
from bot.text.words import Words
from bot.ui.message import MAX_COMPONENTS, Accent, Block, Button, Buttons, Divider, Link, Message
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
    return Message(
        [
            _head(words, view),
            *([details[page - 1]] if page else blocks),
            *_ways_on(words, view, tabs, page, 1 + len(details)),
        ],
        _accent(view),
        live=LiveSheet(character.id, page),
    )


def glance(words: Words, sections: Sequence[Section], standing: Standing) -> Markup:
    """A short line on each game that the character uses."""
    used = [*games_of(sections, standing.character), *(s for s in sections if not s.is_game)]
    return lines(*(section.glance(words, standing) for section in used))


def _shown(view: SheetView) -> list[Section]:
    """The games that the character uses, and then what is no game."""
    games = games_of(view.sections, view.standing.character)
    return [*games, *(section for section in view.sections if not section.is_game)]


def _is_new(view: SheetView) -> bool:
    return not any(section.is_game for section in _shown(view))


def _accent(view: SheetView) -> Accent:
    return next((each.accent for each in _shown(view)), Accent.NEUTRAL)


def _head(words: Words, view: SheetView) -> Markup:
    character = view.standing.character
    player = words("sheet-player", npc=character.npc, player=mention(character.owner_id))
    bylines = (section.byline(words, view.standing) for section in _shown(view))
    return lines(title(character.name), small(player), *bylines)


def _other_games(words: Words, view: SheetView) -> list[Sequence[Block]]:
    """The way into each game that the table plays and the character does not."""
    unused = (section for section in view.sections if section not in _shown(view))
    buttons = [button for game in unused for button in game.buttons(words, view.standing)]
    return [[Buttons(buttons)]] if buttons else []


def _front(words: Words, view: SheetView) -> tuple[list[Block], list[Tab]]:
    """The first page and its tabs. Controls that it has no room for get a tab too."""
    standing, sections = view.standing, _shown(view)
    tabs = [
        tab
        for section in sections
        for tab in section.tabs
        if tab.for_npcs or not standing.character.npc
        if view.controlled or tab.entries(words, standing, False)
    ]
    blocks: list[Block] = []
    others = _other_games(words, view) if view.controlled else []
    if _is_new(view):
        blocks = [words("sheet-new", own=view.controlled), *chain(*others)]
    elif others:
        tabs.append(Tab(GAMES, lambda *_: others))
    summaries = [section.summary(words, standing) for section in sections]
    longest = _ways_on(words, view, [*tabs, Tab(MORE, _nothing)], 0, 1 + len(_details(words, view)))
    # Each summary comes with a divider.
    room = _ROOM - components([*blocks, *longest]) - 2 * components(summaries)
    spare: list[Sequence[Block]] = []
    for section, summary in zip(sections, summaries, strict=True):
        if summary:
            blocks += [Divider(), summary]
        controls = section.controls(words, standing) if view.controlled else ()
        if components(controls) <= room:
            blocks += controls
            room -= components(controls)
        else:
            spare.append(controls)
    return blocks, [*tabs, Tab(MORE, lambda *_: spare)] if spare else tabs


def _details(words: Words, view: SheetView) -> list[Markup]:
    return paginate(row for each in _shown(view) for row in each.details(words, view.standing))


def _ways_on(
    words: Words, view: SheetView, tabs: Sequence[Tab], page: int, count: int
) -> list[Block | None]:
    """Two rows: the sheet's own parts, and then what leads beyond it."""
    character = view.standing.character
    editable = _shown(view) if view.controlled and not page else ()
    parts = [button for each in editable for button in each.buttons(words, view.standing)]
    beyond: list[Button] = []
    for tab in () if page else tabs:
        button = Button(words.plain(f"sheet-tab-{tab.key}"), TurnSheet(character.id, 0, tab.key))
        (beyond if tab.key == GAMES else parts).append(button)
    if view.controlled and character.npc:
        beyond.append(Button(words.plain("introduce"), Introduce(character.id)))
    elif view.controlled:
        beyond.append(Button(words.plain("sheet-share"), ShareSheet(character.id)))
    turning = pager(words, page, count, lambda to: TurnSheet(character.id, to))
    return [Buttons(parts), Buttons(beyond), turning]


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
    name = heading(join(" · ", [character.name, words(f"sheet-tab-{tab.key}")]))
    return Message(
        [
            lines(name, glance(words, view.sections, view.standing) if tab.key == ROLL else None),
            *(pages[page] if pages else [words("sheet-empty", roll=tab.key == ROLL)]),
            *controls,
            Buttons([*buttons, *(turning.buttons if turning else ())]),
        ],
        _accent(view),
        # Taking up a game leads back to the first page.
        live=LiveSheet(character.id, page, None if tab.key == GAMES else tab.key),
    )


def _roll_tab(view: SheetView) -> Tab:
    """What each game rolls with, and for an NPC what the GM harms them with.

    Someone who uses none of the table's games gets the way into each.
    """

    def entries(words: Words, standing: Standing, controlled: bool) -> list[Sequence[Block]]:
        character = standing.character
        found: list[Sequence[Block]] = []
        for section in _shown(view):
            rolls = (section.roll or section.controls)(words, standing)
            blocks = [
                *(rolls if components(rolls) else [Buttons(section.buttons(words, standing))]),
                *(section.harm(words, standing) if character.npc else ()),
            ]
            found += [blocks] if components(blocks) else []
        return [*found, *(_other_games(words, view) if _is_new(view) else ())]

    return Tab(ROLL, entries)


def _nothing(words: Words, standing: Standing, controlled: bool) -> list[list[Block]]:
    return []
