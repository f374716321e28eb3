"""The d10 game on the GM's screen, and behind a player's More."""

from collections.abc import Sequence
from functools import partial

from bot.cogs.d10 import life
from bot.cogs.d10.contest.model import PlanAttack
from bot.cogs.d10.life import LifeView, render_life, render_standing
from bot.cogs.d10.part import PART, has_fallen
from bot.cogs.d10.roll import form
from bot.cogs.d10.roll.form import D10Extra
from bot.play.core.table import Table
from bot.play.sheets import reports
from bot.play.sheets.reports import Report
from bot.play.tools import Asking, Command, Fields, Given, Tool, Tools, command
from bot.play.waiting import fights
from bot.text.markup import Markup, lines
from bot.text.typed import MAX_NAME
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.message import Choice, Message, Pick
from bot.wire.feature import Handlers
from bot.wire.request import Request
from rules import names
from rules.d10.calls import MAX_NAMED
from rules.d10.life import REST_HOURS, LifeState
from rules.errors import Refusal
from rules.secrecy import Seen
from storage.characters import Character

handlers = Handlers()
_tool = partial(Tool, game=PART.key)
_DIGITS = 6
_MOST_RESTING = 12


class RestTogether(Control, tag="d10-rest-together"):
    """Submits the GM's form: /d10 rest for each who is picked, answered in one message."""


@handlers.control
async def rest_together(request: Request, control: RestTogether) -> None:
    given = Given(request.answers)
    resting = given.answers.get("resting", ())[:_MOST_RESTING]
    settled, rested = await request.change(rest_all, resting, _doctor(given))
    if settled:
        await request.announce(reports.render_all, settled)
    public = [seen.public for seen in rested if seen.public]
    private = [seen.private for seen in rested if seen.private]
    await request.show(render_rested, Seen(public or None, private or None))


def rest_all(
    table: Table, resting: Sequence[str], doctor: float
) -> tuple[list[Report], list[Seen[LifeView]]]:
    table.require_gm()
    if not resting or not all(name.strip() for name in resting):
        raise Refusal("stale-control")
    each = [life.rest(table, name, REST_HOURS, doctor) for name in resting]
    return [report for settled, _ in each for report in settled], [seen for _, seen in each]


def render_rested(words: Words, views: Sequence[LifeView]) -> Message:
    blocks = (block for view in views for block in render_life(words, view).blocks)
    return Message([lines(*(block for block in blocks if isinstance(block, Markup)))])


def _doctor(given: Given) -> float:
    """A decimal comma, as German and Swedish have it, is read too."""
    typed = given.text("doctor").strip().removeprefix("×").removeprefix("x")
    try:
        return float(typed.replace(",", ".") or 1)
    except ValueError:
        raise Refusal("d10-doctor-no-number", typed=typed) from None


def _is_alive(character: Character) -> bool:
    now = PART.of(character).life
    return bool(now.maximum) and now.state is not LifeState.DEAD


def _is_hurt(character: Character) -> bool:
    now = PART.of(character).life
    return _is_alive(character) and now.current < now.maximum


def _can_rest(character: Character) -> bool:
    sheet = PART.of(character)
    rests = sheet.life.state is not LifeState.DYING and sheet.constitution is not None
    return _is_alive(character) and rests


def _living(asking: Asking) -> list[Character]:
    return [*filter(_is_alive, asking.cast)]


def _hurt(asking: Asking) -> list[Character]:
    return [*filter(_is_hurt, asking.cast)]


def _resting(asking: Asking) -> list[Character]:
    return [*filter(_can_rest, asking.party)]


def _with_life(asking: Asking, cast: Sequence[Character], chosen: int = 0) -> list[Choice]:
    """The first so many are chosen."""

    def standing(character: Character) -> str:
        sheet = PART.of(character)
        return render_standing(asking.words, sheet.life, sheet.constitution).replace("*", "")

    return [Choice(c.name, c.name, standing(c), n < chosen) for n, c in enumerate(cast)]


def _edges(asking: Asking) -> Pick | None:
    return asking.several("extras", asking.members([D10Extra.ADVANTAGE, D10Extra.DISADVANTAGE]))


def _call_form(asking: Asking) -> Fields:
    party = asking.using(PART.key, asking.party)
    known = {names.identity(n): n for each in party for n in PART.of(each).skills_first()}
    return [
        asking.pick_or_type("skill", [*known.values()]),
        asking.pick("rollers", (each.name for each in party), required=False, most=MAX_NAMED),
        asking.field("target", limit=_DIGITS),
        _edges(asking),
        asking.field("stakes"),
    ]


def _call(given: Given) -> Command:
    return command(
        "d10 call",
        skill=given.text("skill"),
        who=given.text("rollers"),
        target=given.number("target"),
        advantages=int(given.has("extras", D10Extra.ADVANTAGE)),
        disadvantage=given.has("extras", D10Extra.DISADVANTAGE),
        note=given.text("stakes"),
    )


def _life_form(asking: Asking, *ways: str) -> Fields:
    how = asking.pick("life", asking.choices("life", *ways, chosen=ways[0]))
    return [how, asking.field("amount", required=True, limit=_DIGITS)]


def _harm_form(asking: Asking) -> Fields:
    who = asking.pick("who", _with_life(asking, _living(asking)))
    return [who, *_life_form(asking, "damage", "fall")]


def _heal_form(asking: Asking) -> Fields:
    who = asking.pick("who", _with_life(asking, _hurt(asking)))
    return [who, asking.field("amount", required=True, limit=_DIGITS)]


def _own_life_form(asking: Asking) -> Fields:
    return _life_form(asking, "damage", *(["heal"] if _is_hurt(asking.character) else []), "fall")


def _life(given: Given) -> Command:
    who, amount = given.character or given.one("who"), given.number("amount") or 0
    if given.has("life", "fall"):
        return command("d10 fall", character=who, metres=amount)
    name = "d10 damage" if given.has("life", "damage") else "d10 heal"
    return command(name, character=who, amount=amount)


def _rest_form(asking: Asking) -> Fields:
    party = _with_life(asking, _resting(asking), chosen=_MOST_RESTING)
    return [
        asking.pick("resting", party, most=_MOST_RESTING),
        asking.field("doctor", limit=_DIGITS),
    ]


def _can_roll(asking: Asking) -> bool:
    return bool(PART.of(asking.character).attributes) and not has_fallen(asking.character)


def _has_others(asking: Asking) -> bool:
    return _can_roll(asking) and bool(asking.others)


def _roll_form(asking: Asking, *, opposed: bool = False) -> Fields:
    roller = form.roller(asking.table, asking.character.id)
    skill, *rest = form.form(asking.words, form.Asked(roller, PlanAttack(roller.id))).fields
    if opposed:
        return [skill, asking.pick("against", asking.others), *rest]
    return [skill, asking.field("target", limit=_DIGITS), *rest]


def _rolled(name: str, given: Given, **options: object) -> Command:
    plan = form.plan(given.answers)
    return command(
        name,
        character=given.character,
        skill=plan.skill,
        advantages=plan.given.advantages,
        disadvantage=plan.given.disadvantage,
        boost=plan.given.boosts > 0,
        second_boost=plan.given.boosts > 1,
        using=plan.said.using,
        waive=plan.said.waive,
        **options,
    )


def _status_form(asking: Asking) -> Fields:
    sheet = PART.of(asking.character)
    return [
        asking.field("status", required=not sheet.statuses, limit=MAX_NAME),
        asking.several("fits", sheet.rollable_names()),
        asking.pick("over", (status.name for status in sheet.statuses), required=False),
    ]


def _status(given: Given) -> Command:
    new, over, who = given.text("status").strip(), given.text("over"), given.character
    if bool(new) == bool(over):
        raise Refusal("d10-one-status")
    fits = given.text("fits") or None
    return command("d10 status", character=who, name=new or over, fits=fits, remove=bool(over))


TOOLS = Tools(
    gm=[
        _tool("call", _call, _call_form),
        _tool("harm", _life, _harm_form, _living),
        _tool("heal", _life, _heal_form, _hurt),
        _tool("fight", lambda given: fights.Begin()),
        _tool("rest", lambda given: RestTogether(), _rest_form, _resting),
    ],
    player=[
        _tool(
            "roll",
            lambda given: _rolled("d10 roll", given, target=given.number("target")),
            _roll_form,
            _can_roll,
        ),
        _tool(
            "oppose",
            lambda given: _rolled("d10 oppose", given, opponent=given.one("against")),
            partial(_roll_form, opposed=True),
            _has_others,
        ),
        _tool("attack", lambda given: PlanAttack(given.character_id), ready=_has_others),
        _tool(
            "help",
            lambda given: command("d10 help", character=given.character, ally=given.one("who")),
            lambda asking: [asking.pick("who", asking.others)],
            _has_others,
        ),
        _tool("life", _life, _own_life_form, lambda asking: _is_alive(asking.character)),
        _tool("status", _status, _status_form, lambda asking: PART.of(asking.character).attributes),
        _tool(
            "rest",
            lambda given: command("d10 rest", character=given.character, doctor=_doctor(given)),
            lambda asking: [asking.field("doctor", limit=_DIGITS)],
            lambda asking: _can_rest(asking.character) and _is_hurt(asking.character),
        ),
    ],
)
