"""The buttons on sheets and lists."""

from dataclasses import dataclass
from enum import StrEnum

from bot.ui.controls import Control


@dataclass(frozen=True)
class NameCharacter(Control, tag="sheet-name"):
    """Submits the form that makes a character."""


@dataclass(frozen=True)
class OpenSheet(Control, tag="sheet-open"):
    character: int


@dataclass(frozen=True)
class TurnSheet(Control, tag="sheet-page"):
    character: int
    page: int


@dataclass(frozen=True)
class ShareSheet(Control, tag="sheet-share"):
    character: int


@dataclass(frozen=True)
class TurnList(Control, tag="sheet-list"):
    page: int


@dataclass(frozen=True)
class TurnParty(Control, tag="party"):
    page: int
    npcs: bool


class ImportAnswer(StrEnum):
    REPLACE = "replace"
    KEEP_BOTH = "keep-both"
    CANCEL = "cancel"


@dataclass(frozen=True)
class AnswerImport(Control, tag="sheet-import"):
    pending: int
    answer: ImportAnswer
