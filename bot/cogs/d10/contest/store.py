"""Loading, saving and viewing a contest."""

from dataclasses import replace

from bot.cogs.d10.contest import habits, model
from bot.cogs.d10.part import PART, has_fallen
from bot.cogs.d10.roll.actions import ROLLS, shown
from bot.play.core.records import Lapses, Record, Records, none_needed
from bot.play.core.table import Table
from bot.play.sheets import aliases, characters
from bot.play.waiting import fights, waits
from rules.d10.contests import Contest, defence_for
from rules.errors import Refusal
from rules.fights import Defence
from storage.characters import Character

CONTESTS = Records("d10.contest", Contest, none_needed, Lapses.AT_AN_ENDING)


# The same records. An attack, unlike a challenge, is not left open for the next game session.
ATTACKS = replace(CONTESTS, lapses=Lapses.WITH_ITS_SESSION)


def is_stalled(table: Table, contest_id: int) -> bool:
    return stalling(table, CONTESTS.get(table, contest_id)) is not None


def stalling(table: Table, record: Record[Contest]) -> Refusal | None:
    """Why nothing can come of a contest just now."""
    contest = record.state
    cast = characters.several(table, [contest.challenger, contest.opponent])
    if record.lapsed:
        return Refusal("lapsed")
    if len(cast) < 2 or any(each.deleted_at for each in cast.values()):
        return Refusal("character-gone")
    if contest.attack and contest.waiting and has_fallen(attacker := cast[contest.challenger]):
        return Refusal("attacker-fell", name=aliases.name(table, attacker, record.id))
    return None


def save(table: Table, record: Record[Contest], contest: Contest) -> Record[Contest]:
    shown_on = model.LiveContest((contest.volley or [record.id])[0])
    waits.expect(table, record.id, [] if record.lapsed else contest.awaited, shown_on=shown_on)
    return CONTESTS.save(table, record, contest)


def usual_defence(table: Table, character: Character, way: Defence = Defence.BEST) -> str | None:
    return defence_for(PART.of(character), habits.of(table, character), way)


def view(table: Table, record: Record[Contest]) -> model.ContestView:
    contest = record.state
    challenger = characters.as_they_were(table, contest.challenger)
    opponent = characters.find(table, contest.opponent)
    answer = ROLLS.find(table, contest.answer) if contest.answer else None
    player = opponent if opponent and not opponent.npc else None
    helpless = player is not None and has_fallen(player)
    defends = contest.attack and contest.waiting and not helpless
    return model.ContestView(
        record.id,
        contest,
        aliases.name(table, challenger, record.id),
        aliases.name(table, opponent, record.id) if opponent else None,
        _user_of(table, opponent) if opponent else None,
        shown(ROLLS.get(table, contest.roll), challenger),
        shown(answer, opponent) if answer and opponent else None,
        stalled=refusal.code if (refusal := stalling(table, record)) else None,
        attacker_id=_user_of(table, challenger),
        defence=usual_defence(table, player) if player and defends else None,
        secret_damage=challenger.npc,
        constitution=PART.of(player).constitution if player else None,
        helpless=helpless,
    )


def _user_of(table: Table, character: Character) -> int:
    return (
        fights.gm_of(replace(table, read=set()), character) if character.npc else character.owner_id
    )


def show(table: Table, contest_id: int) -> list[model.ContestView]:
    """With the others of its volley."""
    record = CONTESTS.here(table, contest_id)
    records = sorted(CONTESTS.several(table, record.state.volley) or [record], key=lambda r: r.id)
    return [view(table, each) for each in records]
