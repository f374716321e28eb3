"""What a game does for the sheet: how its part is shown, exported and imported."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, TypeVar

from bot.play.core.events import Event
from bot.play.core.table import Table
from bot.play.sheets.sheet import Standing
from bot.text.markup import Markup
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.live import Live
from bot.ui.message import Accent, Block, Button
from rules.fights import Extras
from storage.characters import Character

T = TypeVar("T")
# The key of a converted file under which are the parts that are stored only if their owner asks.
WITHHELD = "withheld"
Controls = Callable[[Words, Standing], Sequence[Block]]
# Each as it is shown, by its label. A secret one is None.
Numbers = Mapping[str, str | None]
EXPORT_FORMAT = 1


class Omission(StrEnum):
    """Why something in a file is not on the sheet, or not all of it."""

    UNKNOWN_KEYS = "unknown-keys"
    OTHER_ITEMS = "other-items"
    NO_DICE = "no-dice"
    INJURY_DICE = "injury-dice"
    HEALED = "healed"
    CLOCKS = "clocks"
    DAMAGE = "damage"
    DESCRIPTIONS = "descriptions"
    ENDS = "ends"
    FIELDS = "fields"
    SECRETS = "secrets"


LeftOut = dict[Omission, list[str]]
# Rewrites another program's file as an export of ours, or gives None for one that it does not read.
Converter = Callable[[dict[str, Any], Words], tuple[dict[str, Any], LeftOut] | None]
# Reads a file of what is `Shared`, under a name if one is given, or gives None for another file.
SharedReader = Callable[[dict[str, Any], Words, str | None], tuple[Any, LeftOut] | None]


@dataclass(frozen=True)
class Arms:
    """What a character can attack with, by name. An empty name is bare hands."""

    names: Sequence[str]
    # The one that a tap on a target takes, if one is known.
    usual: str | None
    # The id of the record that notes their last attack. Of two games, the later one is usual.
    last_used: int = 0


@dataclass(frozen=True)
class Fighting:
    """What the fight board asks of a game. It asks the rest only about those that `plays` names."""

    plays: Callable[[Character], bool]
    # They take no turns, and the table is told so even of an NPC.
    fallen: Callable[[Character], bool]
    # A few words beside the name, with any running clocks. An NPC's are for GMs alone.
    status: Callable[[Words, Character], Markup | None]
    # The control that Attack hands the tap to. It checks authority, and leaves the board as it is.
    attack: Callable[[Character], Control]
    arms: Callable[[Table, Character], Arms]
    # Makes each attacker's attack on their target, with one of `arms` or else with their usual one.
    # One message shows them all.
    strike: Callable[[Table, Sequence[tuple[Character, Character]], str | None], Live]
    # What its NPCs can spend a hit on.
    extras: Sequence[Extras] = (Extras.DAMAGE, Extras.ASK)
    cards: Callable[[Character], int] = lambda character: 1
    # Saves what a round does to them, and tells whether that has set off an alarm.
    new_round: Callable[[Table, Character], bool] = lambda table, character: False
    # What the GM must hear of, such as an injury's clock that has run out.
    alarms: Callable[[Character], Sequence[Event]] = lambda character: ()


@dataclass(frozen=True)
class Tab:
    """Pages that are a tap away from the sheet, named by the message `sheet-tab-<key>`."""

    key: str
    # The blocks of each entry. Given True, its reader may change it, and may see its secrets.
    entries: Callable[[Words, Standing, bool], Sequence[Sequence[Block]]]
    # On each page, for such a reader. At most 10 components.
    controls: Controls = lambda words, standing: ()
    for_npcs: bool = True


@dataclass(frozen=True)
class Shared(Generic[T]):
    """What a game keeps for the whole table, such as a headquarters."""

    load: Callable[[Table], T]
    # A line and a button.
    on_panel: Callable[[Words, T], tuple[Markup | None, Button]]
    read_file: SharedReader
    # Saves what was read, if the asker may.
    restore: Callable[[Table, Any], Event]


@dataclass(frozen=True)
class FileHooks:
    """What reading a file needs of a section. It is pickled, so none of these is a lambda."""

    key: str
    export: Callable[[Standing], Any]
    restore: Callable[[Table, Character, Any], Character]
    convert: Converter | None
    read_shared: SharedReader | None


@dataclass(frozen=True)
class Section:
    """Every game shares the sheet's first page: keep to 1,100 characters and 12 components."""

    key: str
    export: Callable[[Standing], Any]
    # Replaces the character's part with what `export` gave, from a file that may hold anything.
    restore: Callable[[Table, Character, Any], Character]
    # A table can leave a game out, and so can the host. Its name is the message `game-<key>`.
    is_game: bool = False
    # Whether something goes on that waits for nobody, and still needs the game's commands.
    is_under_way: Callable[[Table], bool] = lambda table: False
    # Its pages of /help, each the message `help-topic-<topic>`.
    help_topics: Sequence[str] = ()
    # The first page's text, then the controls that go with it for someone who may use them.
    summary: Callable[[Words, Standing], Markup | None] = lambda words, standing: None
    controls: Controls = lambda words, standing: ()
    # Those that edit it, or for a character who does not use the game yet, that take it up.
    buttons: Callable[[Words, Standing], Sequence[Button]] = lambda words, standing: ()
    # Leads a new player character with an id into the game, from the message that announces them.
    begin: Callable[[Words, int], Button] | None = None
    # A line under the character's name, which everyone may read.
    byline: Callable[[Words, Standing], Markup | None] = lambda words, standing: None
    # The colour of a sheet whose first game it is.
    accent: Accent = Accent.NEUTRAL
    # Rows for later pages, where the summary had no room for everything.
    details: Callable[[Words, Standing], Sequence[Markup]] = lambda words, standing: ()
    # A few words for /party.
    glance: Callable[[Words, Standing], Markup | None] = lambda words, standing: None
    # What the table is told of, if it is edited during a game session.
    numbers: Callable[[Words, Character], Numbers] = lambda words, character: {}
    # Like `restore`, but it keeps the entries that another program's file does not have.
    merge: Callable[[Table, Character, Any], Character] | None = None
    # Called before a character is deleted.
    on_delete: Callable[[Table, Character], None] | None = None
    # Skills that another game may borrow, each by its name or by an enum member that has one.
    skills: Callable[[Character], Mapping[Any, int]] | None = None
    convert: Converter | None = None
    # The documents that the game stores outside sheets, records, posts and the log.
    documents: Sequence[type] = ()
    fighting: Fighting | None = None
    # The control that rolls what a typed name means on this sheet, if it means anything there.
    roll_named: Callable[[Character, str], Control | None] = lambda character, typed: None
    tabs: Sequence[Tab] = ()
    # It can be played with nothing filled in, which leaves an empty part on the sheet.
    plays_blank: bool = False
    # What to roll with from /party, by default `controls`, and what a GM harms an NPC with there.
    # At most 8 components each.
    roll: Controls | None = None
    harm: Controls = lambda words, standing: ()
    # The control that deals an amount of harm in this game, if the asker may.
    harm_by: Callable[[Table, Character, int], Control | None] = lambda table, who, amount: None
    # Given a character before and after an undo, a redo or an import, asks before a death or the
    # like.
    ask_first: Callable[[Table, Character, Character], None] = lambda table, before, after: None
    # Given a character before and after, refuses a step that only a GM may take by undo or import.
    guard: Callable[[Character, Character], None] = lambda before, after: None
    # Fields that can also grow without an undoable change. An undo subtracts from them, and does
    # not reset them.
    tallies: Sequence[str] = ()
    # How many unspent boosts they would lose at the end of the game session with an id.
    unspent: Callable[[Character, int], int] = lambda character, session_id: 0
    # Told of each event of theirs that has been undone, or with False, redone.
    on_undo: Callable[[Table, Character, Event, bool], None] | None = None
    # Whether it holds words that a new player of the character would be the first to read.
    has_secrets: Callable[[Character], bool] = lambda character: False
    # Titles and texts that are not secret, which a GM may show when introducing an NPC.
    described: Callable[[Character], Sequence[tuple[str, str]]] = lambda character: ()
    # Its part is a player's own words, so a copy that someone else makes comes without it.
    personal: bool = False
    # What the asker has added to the table itself, for their /privacy export.
    added: Callable[[Table], list[dict[str, Any]]] = lambda table: []
    shared: Shared[Any] | None = None
    # Refuses /sheet delete where it would be a way around the rules. An erasure does not ask.
    guard_delete: Callable[[Table, Character], None] = lambda table, character: None

    @property
    def file_hooks(self) -> FileHooks:
        read_shared = self.shared.read_file if self.shared else None
        return FileHooks(self.key, self.export, self.restore, self.convert, read_shared)


def games_of(sections: Sequence[Section], character: Character) -> list[Section]:
    """Those that a character uses. An empty part counts only if no game is filled in."""
    games = [each for each in sections if each.is_game and each.key in character.sheet]
    filled = [each for each in games if character.sheet[each.key]]
    return filled or [each for each in games if each.plays_blank]


def may_play(table: Table, game: str, character: Character) -> bool:
    """Whether they have filled in a game, or no game yet."""
    used = [each.key for each in table.played if each.is_game and character.sheet.get(each.key)]
    return game in used or not used


def load_shared(table: Table) -> dict[str, object]:
    return {section.key: section.shared.load(table) for section in table.played if section.shared}


def require_allowed(table: Table, before: Character, after: Character) -> None:
    """Check a change that bypasses the games' rules: an undo, a redo or an import."""
    if not table.is_gm:
        for section in table.sections:
            section.guard(before, after)
    for section in table.sections:
        section.ask_first(table, before, after)


def document(table: Table, character: Character) -> dict[str, Any]:
    standing = Standing(character, table.running_sessions())
    parts = {section.key: section.export(standing) for section in table.sections}
    return {"format": EXPORT_FORMAT, "name": character.name, "npc": character.npc, **parts}
