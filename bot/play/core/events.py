"""What the log holds."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, ClassVar

from bot.documents import Tagged
from bot.text.markup import Markup
from bot.text.words import Words
from storage.columns import Json
from storage.patches import Edit


class Event(Tagged):
    """Something that happened, as a frozen dataclass tagged like `vaesen.roll`.

    Its fields are exported as they are, so it lists only what its audience may see.
    """

    # The message that counts such events in a game session's recap, given `$count`.
    tally: ClassVar[str | None] = None
    # The entry is about no character, and stays when the user who caused it is erased.
    belongs_to_table: ClassVar[bool] = False
    # Its words were typed by someone other than the user who caused it.
    quotes_others: ClassVar[bool] = False
    # It starts a game session, as does any event with a tally or with dice. An edit starts none.
    is_play: ClassVar[bool] = False
    # The event follows from play, so the log does not credit it to a GM who happened to act last.
    outcome: ClassVar[bool] = False
    # The change came from a file and not from play, so undoing it is not checked against the rules.
    from_file: ClassVar[bool] = False
    # It fills in a sheet, so it is answered and undone in private (bot/play/preparation.py).
    prepares: ClassVar[bool] = False

    @property
    def memorable(self) -> bool:
        """Whether the recap retells it."""
        return False

    def thrown(self) -> Iterable[tuple[int, int]]:
        """The sides and face of every die that was really thrown, for /stats."""
        return ()

    def tell(self, words: Words, character: str | None) -> Markup:
        """One line of the log: by default the message `log-vaesen-roll`, given every field."""
        return words(f"log-{self.tag.replace('.', '-')}", character=character, **vars(self))


class Cause(StrEnum):
    """Why a sheet changed, which decides who may undo it."""

    EDIT = "edit"  # Whoever made the edit, or a GM.
    PLAY = "play"  # A cost or a result, such as a push's condition: only a GM.


@dataclass(frozen=True)
class RecordEdit:
    """A change to one of the table's own records. None is no record at all."""

    tag: str
    id: int
    author_id: int
    old: Json | None = field(repr=False)
    new: Json | None = field(repr=False)


@dataclass(frozen=True)
class Undo:
    """What a change overwrote: a character's columns and parts of their sheet, or a record."""

    cause: Cause
    columns: dict[str, Any] = field(default_factory=dict)
    patch: tuple[Edit, ...] = ()
    record: RecordEdit | None = None
