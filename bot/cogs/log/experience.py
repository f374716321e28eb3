"""Experience for all who played, given from a game session's recap."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.cogs.log import numbering
from bot.play.core.confirmations import confirm
from bot.play.core.events import Event
from bot.play.core.records import Records
from bot.play.core.table import Table
from bot.play.sheets import characters, counters
from bot.text.markup import lines, small
from bot.text.typed import one_line
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.message import MAX_CHOICES, Choice, Field, Form, Message, Pick
from bot.ui.pages import paginate
from bot.wire.feature import Handlers
from bot.wire.request import Request
from rules.errors import Refusal
from storage import characters as stored
from storage import log
from storage.characters import Listing

MOST_EXPERIENCE = 1000
handlers = Handlers()
# Far more entries than an evening has.
_MOST_READ = 20_000


class OfferExperience(Control, tag="experience"):
    session: int


class GiveExperience(Control, tag="experience-give"):
    session: int
    # How often it had been given when the form was opened, so that two GMs do not both give it.
    times: int


@dataclass(frozen=True)
class OfferView:
    control: GiveExperience
    played: Sequence[Listing]
    others: Sequence[Listing]


@dataclass(frozen=True)
class GivenView:
    amount: int
    # Each name, with what they have now unless that is secret.
    totals: Sequence[tuple[str, int | None]]
    # Those whose maximum left no room for all of it.
    full: Collection[str] = ()


@handlers.control
async def offer_experience(request: Request, control: OfferExperience) -> None:
    await request.ask(render_form, await request.look(offer, control.session))


@handlers.control
async def give_experience(request: Request, control: GiveExperience) -> None:
    amount, picked = request.fields.get("amount", ""), request.answers.get("who")
    await request.announce(render_given, await request.change(give, control, amount, picked))


@dataclass(frozen=True)
class Award:
    session: int  # Its id.
    # The characters' ids, and the change that gave it.
    to: tuple[int, ...] = ()
    change: int | None = None


AWARDS = Records("session.award", Award)


def offer(table: Table, number: int) -> OfferView:
    session_id = _session_id(table, number)
    party = _party(table)
    if not party:
        raise Refusal("experience-nobody")
    if earlier := [each for each in _awards(table, session_id) if _stands(table, each)]:
        names = [each.name for each in party if any(each.id in award.to for award in earlier)]
        confirm(table, "experience-again", names=names, count=len(names))
    played = _played(table, session_id)
    return OfferView(
        GiveExperience(number, len(_awards(table, session_id))),
        [each for each in party if each.id in played],
        [each for each in party if each.id not in played],
    )


def give(
    table: Table, control: GiveExperience, typed: str, picked: Sequence[str] | None
) -> GivenView:
    """To those picked, or if the form had no room to ask, to all who played."""
    session_id = _session_id(table, control.session)
    if len(_awards(table, session_id)) != control.times:
        raise Refusal("experience-given")
    number = re.fullmatch(r"\+? ?([0-9]{1,4})", one_line(typed))
    if number is None or not 1 <= (amount := int(number[1])) <= MOST_EXPERIENCE:
        raise Refusal("experience-amount", typed=typed, limit=MOST_EXPERIENCE)
    meant = set(map(str, _played(table, session_id)) if picked is None else picked)
    party = characters.several(table, (each.id for each in _party(table) if str(each.id) in meant))
    if not party:
        raise Refusal("experience-nobody")
    totals, full = [], []
    for character in party.values():
        had = counters.experience(table, character).value
        counter = counters.add_experience(table, character, amount).item
        totals.append((character.name, None if counter.secret else counter.value))
        if counter.value - had < amount and not counter.secret:
            full.append(character.name)
    last = log.last_change_by(table.db, table.id, table.user_id)
    AWARDS.add_for_table(table, Award(session_id, tuple(party), last[0].change if last else None))
    return GivenView(amount, totals, full)


def _session_id(table: Table, number: int) -> int:
    table.require_gm()
    session = numbering.chosen(table, number)
    assert session is not None
    return session.id


def _party(table: Table) -> list[Listing]:
    return [each for each in stored.listings(table.db, table.id) if not each.npc]


def _played(table: Table, session_id: int) -> set[int]:
    """In any of the game session's channels, and secretly too."""
    play = [tag for tag, kind in Event.family().items() if kind.tally or kind.is_play]
    return log.cast(table.db, session_id, play, _MOST_READ)


def _awards(table: Table, session_id: int) -> list[Award]:
    return [each.state for each in AWARDS.every(table) if each.state.session == session_id]


def _stands(table: Table, award: Award) -> bool:
    entries = log.change(table.db, table.id, award.change) if award.change else []
    return not any(row.undone for row, _ in entries)


def render_form(words: Words, view: OfferView) -> Form:
    fields: list[Field | Pick] = [Field("amount", words.plain("experience-form.amount"), limit=10)]
    if len(view.played) <= MAX_CHOICES:
        choices = [
            Choice(each.name, str(each.id), chosen=each in view.played)
            for each in [*view.played, *view.others][:MAX_CHOICES]
        ]
        label = words.plain("experience-form.who")
        fields.append(Pick("who", label, choices, most=len(choices)))
    return Form(words.plain("experience-form"), view.control, fields)


def render_given(words: Words, view: GivenView) -> Message:
    rows = (
        words(
            f"experience-given.{'full' if name in view.full else 'total'}", name=name, total=total
        )
        for name, total in view.totals
    )
    shown, *rest = paginate(rows)
    more = small(words("undo-more")) if rest else None
    return Message([lines(words("experience-given", amount=view.amount), shown, more)])
