"""The buttons, menus and form of the d10 game."""

from dataclasses import dataclass

from bot.ui.controls import Control


@dataclass(frozen=True)
class RollSkill(Control, tag="d10-roll"):
    """A menu of skills: on the sheet, or with a `part` in the list of them all."""

    character: int
    boost: bool
    part: int | None = None


@dataclass(frozen=True)
class ListSkills(Control, tag="d10-skills"):
    character: int


@dataclass(frozen=True)
class EditSheet(Control, tag="d10-edit"):
    character: int


@dataclass(frozen=True)
class SubmitSheet(Control, tag="d10-submit"):
    """`shown` is the fingerprint of the lists that the form was filled with, or 0."""

    character: int
    shown: int


@dataclass(frozen=True)
class RewardRoll(Control, tag="d10-reward"):
    roll: int


@dataclass(frozen=True)
class Stabilise(Control, tag="d10-stabilise"):
    character: int


@dataclass(frozen=True)
class PassMinute(Control, tag="d10-minute"):
    """`life` is what the message showed, so that a double click passes one minute."""

    character: int
    life: int
