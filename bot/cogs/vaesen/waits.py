"""How each of Vaesen's steps is waited for."""

from bot.cogs.vaesen import events, store
from bot.cogs.vaesen.store import CONTESTS, HURTS, ROLLS
from bot.play.core.table import Table
from bot.play.sheets import characters
from bot.play.sheets.reports import Report
from bot.play.waiting.waits import TABLE_ENDINGS, Ending, Kind, Wait
from rules.secrecy import Audience
from rules.vaesen import attacks, waiting
from rules.vaesen.happenings import Broke, Dropped, Struck
from rules.vaesen.waiting import Step

_ENDINGS = TABLE_ENDINGS | {Ending.MOVE}


def _default(table: Table, wait: Wait) -> list[Report]:
    step, acting = Step(wait.row.step), [characters.by_id(table, wait.row.character_id or 0)]
    if step is Step.HARM:
        scene = store.load(table, acting=acting, hurts=[HURTS.get(table, wait.subject_id)])
    else:
        scene = store.load(table, acting=acting, rolls=[ROLLS.get(table, wait.subject_id)])
    after = waiting.take_default(scene, step, wait.subject_id, store.context(table))
    # A sheet is for the whole table to see, but another channel may not know of an NPC.
    is_here = wait.place.channel_id == table.asker.place.channel_id
    return [
        Report(after.people[each.person].name, events.of(each.what))
        for each in store.save(table, scene, after).happened
        if each.person and each.audience is Audience.TABLE
        if ((each.sheet or isinstance(each.what, Broke)) and not after.people[each.person].npc)
        or (is_here and isinstance(each.what, Struck | Dropped))
    ]


def _is_stalled(table: Table, roll_id: int) -> bool:
    can = attacks.options(store.load(table, rolls=[ROLLS.get(table, roll_id)]), roll_id)
    return not (can.take or can.effects)


def _challenger_is_gone(table: Table, contest_id: int) -> bool:
    challenger = characters.find(table, CONTESTS.get(table, contest_id).state.challenger)
    return challenger is None or challenger.deleted_at is not None


# A full rest heals whichever conditions are chosen, so it asks nobody to choose.
KINDS = (
    *(
        Kind(step, {*_ENDINGS, Ending.TURN}, (), _default, is_attack=True, is_paused=_is_stalled)
        for step in (Step.ANSWER, Step.STRIKE)
    ),
    Kind(Step.HARM, {*_ENDINGS, Ending.CARE}, [Ending.REST], _default),
    Kind(Step.PAY, {*_ENDINGS, Ending.CARE}, [Ending.REST], _default),
    Kind(Step.ACCEPT, _ENDINGS, [Ending.REST], _default),
    Kind(Step.BLIND_COST, _ENDINGS, [Ending.REST]),
    Kind(Step.STAND, {*_ENDINGS, Ending.DELETION}, [*Ending], _default),
    Kind(Step.OPPOSE, _ENDINGS, [Ending.MOVE], is_paused=_challenger_is_gone),
)
