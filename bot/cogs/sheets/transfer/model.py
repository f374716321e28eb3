"""The control, event and views of an import."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.play.events import Event
from bot.play.omissions import LeftOut
from bot.play.sheet import Standing
from bot.ui.controls import Control


class ImportAnswer(StrEnum):
    REPLACE = "replace"
    KEEP_BOTH = "keep-both"
    CANCEL = "cancel"


class AnswerImport(Control, tag="sheet-import"):
    pending: int
    answer: ImportAnswer


class KeepSecrets(Control, tag="sheet-secrets"):
    character: int


class SecretsKept(Event, tag="sheet.secrets"):
    pass


class Imported(Event, tag="sheet.import"):
    replaced: bool

    from_file = True


@dataclass(frozen=True)
class Earlier:
    """What became of a sheet that a file was put on: parts by their keys, and entries by name."""

    kept: Sequence[str]
    emptied: Sequence[str]
    gone: Sequence[str]


@dataclass(frozen=True)
class ImportView:
    standing: Standing
    replaced: bool
    left_out: LeftOut
    earlier: Earlier


@dataclass(frozen=True)
class ClashView:
    pending_id: int
    name: str
    free_name: str
    may_replace: bool
    whole: bool
