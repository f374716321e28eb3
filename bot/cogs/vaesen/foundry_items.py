"""A Foundry actor's one list of items, sorted into gear, talents, injuries, notes and a track."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from html import escape
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, Field

from bot.cogs.vaesen.foundry_text import has_secret, plain
from bot.cogs.vaesen.injury import cells
from bot.play.sheets.notes import Aspect
from bot.play.sheets.sections import LeftOut, Omission
from bot.reading.files import Few, read
from bot.text.figures import signed
from bot.text.markup import shorten
from bot.text.typed import MAX_ENTRIES, MAX_NAME, MAX_NOTE, distinct, one_line, visible
from bot.text.words import Words
from rules.errors import Refusal
from rules.names import fold
from rules.vaesen.headquarters import MAX_POINTS
from rules.vaesen.injuries import Mark
from rules.vaesen.npcs import MAX_STEPS
from rules.vaesen.sheet import MAX_DESCRIPTION, MAX_ITEM_BONUS, MAX_VALUE, ItemType
from rules.vaesen.traits import ItemUse, Kind, RecoveryRoll, Skill, Threat, Trait, Use

_Json = dict[str, Any]

# One of Foundry's own words, which an editor may have recased or padded.
Keyword = Annotated[str, AfterValidator(lambda word: fold(word[:MAX_NAME]))]

_LONGEST_NOTE = 2000
_MOST_NOTES = MAX_ENTRIES - 2  # A dark secret and a trauma may follow.
_GEAR = {"gear", "talent", "weapon", "armor", "attack"}
_PROSE = {"magic", "relationship"}
# What a talent's or an upgrade's `bonusType` gives dice on, or ignores the conditions of.
_DICE_ON: dict[str | None, ItemUse] = {
    "fear": Threat.FEAR,
    "bonusphysicalrecovery": RecoveryRoll.PHYSICAL,
    "bonusmentalrecovery": RecoveryRoll.MENTAL,
}
_IGNORES = {"ignoreconditionphysical": Kind.PHYSICAL, "ignoreconditionmental": Kind.MENTAL}


def whole_number(given: object) -> int | None:
    """An empty box is 0. None if it is no number: Foundry lets people type anything."""
    text = re.sub("[−–]", "-", "".join(str(given or 0).split()))
    return int(float(text)) if re.fullmatch(r"[+-]?[0-9]{1,7}(?:\.0+)?", text) else None


def text_of(given: object) -> str:
    """Of a box that may hold a number or rich text."""
    if isinstance(given, int | float) and not isinstance(given, bool):
        return str(given or "").removesuffix(".0")
    return plain(given) if isinstance(given, str) else ""


class ItemHead(BaseModel):
    name: str | None = None
    type: Keyword = ""
    sort: Any = None
    system: _Json | None = None
    data: _Json | None = None


class _Item(BaseModel):
    skill: Annotated[list[str | None] | str | None, Few] = None
    attribute: str | None = None
    bonus_type: Keyword | None = Field(None, alias="bonusType")
    bonus: Any = None
    damage: Any = None
    range: Any = None
    protection: Any = None
    agility: Any = None
    description: Any = None
    effect: Any = None
    notes: Any = None
    risk: Any = None
    quantity: Any = None
    active: Any = None
    type: Any = None
    fatal: Any = None
    time_limit: Any = Field(None, alias="timeLimit")
    healed: Any = None
    permanent: Any = None
    category: Any = None
    cost: Any = None
    prerequisite: Any = None
    function: Any = None
    asset: Any = None

    def uses(self) -> list[Use]:
        given = self.skill or self.attribute or []
        named = given.split(",")[:MAX_ENTRIES] if isinstance(given, str) else given
        return [use for name in named if (use := cells.skill(name or ""))]


def _name(head: ItemHead) -> str:
    return one_line(head.name or "")[:MAX_NAME].rstrip() or "?"


def _read(head: ItemHead, place: int) -> _Item:
    key = "data" if head.system is None else "system"
    return read(_Item, f"items.{place}.{key}", getattr(head, key))


def _joined(rich: Iterable[object]) -> str:
    return "\n".join(dict.fromkeys(filter(None, map(text_of, rich))))


class Belongings:
    def __init__(self, words: Words, *, npc: bool, creature: bool) -> None:
        self._words, self._npc, self._creature = words, npc, creature
        self._described: list[tuple[str, list[object]]] = []
        self._steps: list[tuple[int, str, _Item]] = []
        self.items: list[_Json] = []
        self.injuries: list[_Json] = []
        self.notes: dict[str, _Json] = {}
        self.left_out: LeftOut = defaultdict(list)

    def add(self, head: ItemHead, place: int) -> None:
        name = _name(head)
        is_step = self._creature and head.type == "condition" and len(self._steps) < MAX_STEPS
        if not is_step and head.type not in {*_GEAR, *_PROSE, "criticalinjury"}:
            self.left_out[Omission.OTHER_ITEMS].append(name)
            return
        item = _read(head, place)
        if is_step:
            self._steps.append((whole_number(head.sort) or 0, name, item))
        elif head.type in _GEAR:
            self._add_gear(distinct(name, (each["name"] for each in self.items)), head.type, item)
        elif head.type in _PROSE:
            texts = item.description, item.notes
            if head.type != "relationship" or not self._relate(name, texts):
                self.note(name, *texts if any(map(text_of, texts)) else [escape(name)])
        elif cells.flag(str(item.healed)):
            self.left_out[Omission.HEALED].append(name)
        else:
            self._add_injury(name, item)
        if max(len(self.items), len(self.injuries)) > MAX_ENTRIES:
            raise Refusal("file-too-many", place="items", limit=MAX_ENTRIES)

    def note(self, title: str, *rich: object, secret: bool = False) -> None:
        text = _joined(rich)
        if text and len(self.notes) >= _MOST_NOTES:
            self.left_out[Omission.DESCRIPTIONS].append(title)
        elif text:
            title = distinct(title, self.notes)
            secret = secret or self._npc or any(map(has_secret, rich))
            self.notes[title] = {"text": self.cut(title, text), "secret": secret}

    def _relate(self, name: str, texts: Sequence[object]) -> bool:
        """Add a line to the note of relationships, unless it is secret or there is no room."""
        title = self._words.name(Aspect.RELATIONSHIPS)
        line = ": ".join(filter(None, [name, one_line(_joined(texts))]))
        text = "\n".join(filter(None, [self.notes.get(title, {}).get("text"), line]))
        is_full = len(text) > _LONGEST_NOTE or len(self.notes) >= _MOST_NOTES
        if (
            is_full
            or self._npc
            or any(map(has_secret, texts))
            or self.notes.get(title, {}).get("secret")
        ):
            return False
        self.notes[title] = {"text": text, "secret": False}
        return True

    def note_descriptions(self) -> None:
        """Last of all, since these are the notes to do without if there are too many."""
        for name, texts in self._described:
            self.note(name, *texts)

    def cut(self, name: str, text: str, limit: int = _LONGEST_NOTE) -> str:
        text = visible(text)
        if (short := shorten(text, limit)) != text:
            self.left_out[Omission.ENDS].append(name)
        return short

    def track(self) -> _Json:
        """The steps in their order. What they mean is kept in a note."""
        steps = [(name, item) for _, name, item in sorted(self._steps, key=lambda step: step[0])]
        meanings = (
            escape(f"{name}: {text}") for name, it in steps if (text := text_of(it.description))
        )
        self.note(self._words.plain("pool-source-track"), *meanings)
        active = [n for n, (_, item) in enumerate(steps, start=1) if cells.flag(str(item.active))]
        return {
            "track": [{"name": name, "modifier": self._dice(name, it.bonus)} for name, it in steps],
            "ticked": max(active, default=0),
        }

    def add_upgrade(self, head: ItemHead, place: int) -> None:
        name = _name(head)
        if head.type != "upgrade":
            self.left_out[Omission.OTHER_ITEMS].append(name)
            return
        name, item = distinct(name, (each["name"] for each in self.items)), _read(head, place)
        cost = whole_number(item.cost)
        if cost is None or not 0 <= cost <= MAX_POINTS:
            self.left_out[Omission.FIELDS].append(f"{name} ({shorten(text_of(item.cost), 20)})")
            cost = 0
        category = fold(text_of(item.category)[:MAX_NAME])
        known = category in {"facility", "contact", "personnel"}
        texts = [
            self._words.plain(f"foundry-upgrade.{category}") if known else item.category,
            item.function,
            item.asset,
            item.description,
            self._labelled("foundry-upgrade.prerequisite", item.prerequisite),
        ]
        described = {"name": name, "cost": cost, "description": self.open_text(name, texts)}
        self.items.append(described | self._talent(name, item))

    def open_text(self, name: str, texts: list[object]) -> str:
        """A description that everyone will read, so without a text that has a secret block."""
        if any(map(has_secret, texts)):
            self.left_out[Omission.DESCRIPTIONS].append(name)
        return self.cut(name, _joined(t for t in texts if not has_secret(t)), MAX_DESCRIPTION)

    def _add_gear(self, name: str, type: str, item: _Item) -> None:
        if type == "talent":
            effects = self._talent(name, item)
        elif type == "armor":
            penalty = -abs(self._dice(name, item.agility))
            effects = {"bonus": penalty, "skills": [Skill.AGILITY] if penalty else []}
        else:
            effects = {"bonus": self._dice(name, item.bonus), "skills": item.uses()}
        if type != "talent":
            effects["damage"] = self._strength(name, item.damage)
            effects["protection"] = self._strength(name, item.protection)
        if text_of(item.quantity) not in {"", "0", "1"}:
            self.left_out[Omission.FIELDS].append(f"{name} × {shorten(text_of(item.quantity), 9)}")
        texts = [
            self._labelled("foundry-note.range", item.range),
            self._labelled("foundry-note.risk", item.risk),
            item.effect,
            item.description,
        ]
        description = visible(_joined(text for text in texts if not has_secret(text)))
        # What a description has no room for, or must not show, is whole in a note.
        if len(description) > MAX_DESCRIPTION or any(map(has_secret, texts)):
            self._described.append((name, texts))
        described = {"name": name, "description": shorten(description, MAX_DESCRIPTION)}
        self.items.append(described | effects)

    def _talent(self, name: str, item: _Item) -> _Json:
        """Its one effect, which `bonusType` names."""
        kind, uses = item.bonus_type, item.uses()
        effects: _Json = {}
        if kind == "skill" or kind in _DICE_ON:
            skills = uses if kind == "skill" else [_DICE_ON[kind]]
            effects = {"bonus": self._dice(name, item.bonus), "skills": skills}
        elif kind == "damage":
            effects = {"damage": self._strength(name, item.bonus), "skills": uses}
        elif kind in _IGNORES:
            effects = {"ignores": [_IGNORES[kind]]}
        elif kind == "ignoreconditionskill" and (
            traits := [u for u in uses if isinstance(u, Trait)]
        ):
            effects = {"ignores": traits}
        elif kind != "none" and (kind or whole_number(item.bonus) != 0):
            self.left_out[Omission.NO_DICE].append(name)
        return {"type": ItemType.TALENT, **effects}

    def _labelled(self, key: str, given: object) -> object:
        if has_secret(given):
            return given
        text = text_of(given)
        return None if text in {"", "0"} else escape(f"{self._words.plain(key)}: {text}")

    def _add_injury(self, name: str, item: _Item) -> None:
        dice, uses = self._dice(name, item.bonus), list(dict.fromkeys(item.uses()))
        use = uses[0] if len(uses) == 1 else None  # An injury here counts for one skill.
        kinds = (each.kind if isinstance(each, Trait) else Kind.MENTAL for each in uses)
        said, limit = text_of(item.fatal), text_of(item.time_limit)
        fatal = cells.flag(str(item.fatal))
        # The effect is shown to all, so a secret goes to a note, as does a second text.
        texts = [text for text in (item.effect, item.description) if text_of(text)]
        effect = [text_of(texts.pop(0))] if texts and not has_secret(texts[0]) else []
        self._described.append((name, texts))
        if dice and not use:
            effect.append(f"{', '.join(map(self._words.name, uses))} {signed(dice)}".strip())
            self.left_out[Omission.INJURY_DICE].append(name)
        # Foundry keeps the table's words, and not the time that is left.
        if unread := [t for t in (said if fatal is None else "", limit) if not cells.is_blank(t)]:
            effect += unread
            self.left_out[Omission.CLOCKS].append(name)
        self.injuries.append(
            {
                "name": name,
                "kind": cells.kind(text_of(item.type)) or next(kinds, Kind.PHYSICAL),
                "mark": Mark.INSIGHT if dice > 0 else Mark.DEFECT,
                "effect": self.cut(name, one_line(" · ".join(filter(None, effect))), MAX_NOTE),
                "skill": use,
                "modifier": dice if use else 0,
                "fatal": bool(fatal),
                "permanent": bool(cells.flag(str(item.permanent))),
            }
        )

    def _dice(self, name: str, given: object) -> int:
        dice = whole_number(given)
        if dice is None or abs(dice) > MAX_ITEM_BONUS:
            self.left_out[Omission.NO_DICE].append(name)
            return 0
        return dice

    def _strength(self, name: str, given: object) -> int:
        """Damage or protection. Of text such as `2/1`, the first number is taken."""
        text = text_of(given)
        first = re.match(r"\+?([0-9]{1,2})(?![0-9dDtTwW])", text)
        number = int(first[1]) if first and int(first[1]) <= MAX_VALUE else 0
        if not cells.is_blank(text) and text.removeprefix("+") != str(number):
            self.left_out[Omission.DAMAGE].append(f"{name} ({shorten(text, 20)} → {number})")
        return number
