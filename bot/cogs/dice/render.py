"""Rolls and macros as messages, and the macros' share of the sheet."""

from collections.abc import Callable, Iterator

from bot.cogs.dice import wording
from bot.cogs.dice.model import RollView, RunMacro, SavedView
from bot.cogs.dice.part import MACROS, Macros
from bot.cogs.dice.wording import code, signed
from bot.play.sheets.sheet import Standing
from bot.text.markup import Markup, bold, heading, join, lines, mention, quote, size, small
from bot.text.words import Words
from bot.ui.message import (
    MAX_CHOICES,
    Accent,
    Block,
    Choice,
    Divider,
    Menu,
    Message,
    first_that_fits,
)
from rules.notation.formula import Formula
from rules.notation.parser import parse
from rules.notation.rolling import Result, Run

# The games come first on a sheet's first page, and this is what they leave.
_ROOM_ON_FIRST_PAGE = 300

Working = Callable[[Formula, Run], str]


def rolled(words: Words, view: RollView) -> Message:
    """Every die if they fit, or else each group's sum, or else only the totals."""
    if view.masked:
        workings = [_only_dice, None] if view.npc_dice else [None]
        return first_that_fits(_message(words, view, each, explained=False) for each in workings)
    cut = small(words("dice-shortened"))

    def versions() -> Iterator[Message]:
        yield _message(words, view, _every_die, explained=True)
        for working in _sums, None:
            yield _message(words, view, working, cut, explained=True)
        yield _message(words, view, _every_die, explained=False)
        yield _message(words, view, None, cut, explained=False)

    return first_that_fits(versions())


def _message(
    words: Words,
    view: RollView,
    working: Working | None,
    note: Markup | None = None,
    *,
    explained: bool,
) -> Message:
    blocks: list[Block | None] = []
    for each in view.each:
        result, formula = each.result, each.result.formula
        who = [] if blocks else [_who(words, view), view.macro]
        title = join(" · ", [*who, None if view.masked else code(formula)])
        reading = wording.reading(words, formula, result.explosions) if explained else []
        blocks += [Divider()] if blocks else []
        blocks += [
            lines(title, quote(each.comment) if each.comment else None),
            lines(_body(words, result, working, masked=view.masked), *map(small, reading)),
        ]
    blocks += [note] if note else []
    botched = all(run.botch for each in view.result.each for run in each.runs)
    return Message(blocks, Accent.BAD if botched else Accent.NEUTRAL)


def _who(words: Words, view: RollView) -> Markup:
    if not view.character:
        return mention(view.user_id)
    by = words("dice-by", user=mention(view.user_id)) if view.for_another else None
    return join(" ", [bold(view.character), by])


def _body(words: Words, result: Result, working: Working | None, *, masked: bool) -> Markup:
    formula = result.formula
    totals = [_total(words, formula, run, brief=not working) for run in result.runs]
    if not working:
        return heading(join(" ", ["🎲", totals[0]])) if len(totals) == 1 else join(", ", totals)
    workings = [
        join(" · ", [Markup(working(formula, run)), None if masked else _tagged(formula, run)])
        for run in result.runs
    ]
    if len(totals) == 1:
        return lines(heading(join(" ", ["🎲", totals[0]])), workings[0])
    return lines(*(join(" · ", [bold(t), w]) for t, w in zip(totals, workings, strict=True)))


def _total(words: Words, formula: Formula, run: Run, *, brief: bool) -> Markup:
    total, met = signed(run.total), None
    if formula.counts_hits and formula.repeats == 1:
        total = words("dice-successes", count=run.total)
    if formula.goal:
        key = "dice-met.brief" if brief and formula.repeats > 1 else "dice-met"
        met = words(key, met=run.total in formula.goal)
    return join(" ", [total, met, words("dice-botch") if run.botch else None])


def _tagged(formula: Formula, run: Run) -> Markup:
    pairs = zip(formula.tags, run.tagged, strict=True)
    return join(", ", [f"{tag.text} {signed(value)}" for tag, value in pairs])


def _dice(formula: Formula, run: Run) -> list[str]:
    return [wording.dice(*pair) for pair in zip(formula.groups, run.throws, strict=True)]


def _every_die(formula: Formula, run: Run) -> str:
    return formula.spelled(_dice(formula, run))


def _only_dice(formula: Formula, run: Run) -> str:
    return " ".join(_dice(formula, run))


def _sums(formula: Formula, run: Run) -> str:
    return formula.spelled([f"[Σ {signed(throw.total)}]" for throw in run.throws])


def saved(words: Words, view: SavedView) -> Message:
    formula, before = parse(view.expression), view.before
    return Message(
        [
            lines(
                words("macro-saved", character=view.character, name=view.name, roll=code(formula)),
                quote(formula.comment) if formula.comment else None,
            ),
            lines(
                small(words("macro-saved.replaced", roll=before)) if before else None,
                small(words("macro-saved.next")),
            ),
        ]
    )


def summary(words: Words, standing: Standing) -> Markup | None:
    macros = MACROS.of(standing.character)
    if not macros.rolls:
        return None
    if _fit_first_page(macros):
        return lines(bold(words("macro-heading")), *_rows(macros))
    return words("macro-heading.many", count=len(macros.rolls))


def details(words: Words, standing: Standing) -> list[Markup]:
    macros = MACROS.of(standing.character)
    return [] if _fit_first_page(macros) else [bold(words("macro-heading")), *_rows(macros)]


def controls(words: Words, standing: Standing) -> list[Block]:
    macros = MACROS.of(standing.character)
    choices = [Choice(name, name, macros.rolls[name]) for name in macros.names[:MAX_CHOICES]]
    return [Menu(words.plain("macro-menu"), RunMacro(standing.character.id), choices)]


def _rows(macros: Macros) -> list[Markup]:
    return [join(": ", [name, macros.rolls[name]]) for name in macros.names]


def _fit_first_page(macros: Macros) -> bool:
    return size(lines(*_rows(macros))) <= _ROOM_ON_FIRST_PAGE
