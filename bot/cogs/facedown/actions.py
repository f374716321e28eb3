"""Asking, answering and revealing. The transaction that reveals also stores the reveal's post."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from bot.cogs.facedown import model
from bot.play.core.asker import NOWHERE, Asker
from bot.play.core.confirmations import confirm
from bot.play.core.posts import Lane
from bot.play.core.records import Record, Records, none_needed
from bot.play.core.table import Table
from bot.play.waiting import waits
from bot.play.waiting.waits import Kind
from bot.text.markup import join, mention, moment
from bot.text.typed import clean_lines
from bot.ui.controls import Question
from rules import facedown
from rules.errors import Refusal
from rules.facedown import Round, Terms
from rules.waits import Awaited

POLLS = Records("facedown", model.Poll, none_needed)


def ask(table: Table, terms: Terms, deadline_minutes: int | None) -> model.QuestionView:
    table.log(model.Asked(terms.question))
    minutes = deadline_minutes or table.house.pace
    poll = model.Poll(Round(terms), table.place, table.user_id, table.user_id, minutes)
    return _view(_open(table, poll))


def another_round(table: Table, poll_id: int) -> None:
    record = _load(table, poll_id)
    poll, round = record.state, record.state.round
    if round.terms.players and table.user_id not in round.terms.players and not _runs(table, poll):
        raise Refusal("facedown-not-asked")
    if not round.revealed or poll.followed:
        raise Refusal("facedown-followed")
    POLLS.save(table, record, replace(poll, followed=True))
    sequel = model.Poll(
        facedown.another(round), poll.place, poll.author_id, table.user_id, poll.deadline_minutes
    )
    table.post(Lane.channel(record.channel_id), model.SendQuestion(_open(table, sequel).id))


def choose(table: Table, poll_id: int) -> model.OwnView:
    record = _load(table, poll_id)
    facedown.require_asked(record.state.round, table.user_id)
    return _own_view(table, record)


def own_answer(table: Table, poll_id: int) -> model.OwnView | None:
    record = POLLS.find(table, poll_id)
    return _own_view(table, record) if record else None


def answer(table: Table, poll_id: int, given: Sequence[str]) -> model.OwnView:
    """`given` is text, or where there are choices their numbers."""
    record = _load(table, poll_id)
    terms = record.state.round.terms
    numbered = {str(number): choice for number, choice in enumerate(terms.choices)}
    picked = [numbered.get(g, "") if numbered else clean_lines(g) for g in given[: terms.picks]]
    round = facedown.answer(record.state.round, table.user_id, picked)
    return _own_view(table, _settle(table, record, round))


def reveal_now(table: Table, poll_id: int) -> model.QuestionView:
    record = _load_own(table, poll_id)
    if not record.state.round.answers:
        raise Question("facedown-unanswered", model.CallOff(poll_id))
    if awaited := record.state.round.awaited:
        confirm(table, "facedown-awaited", players=join(", ", map(mention, awaited)))
    elif due_at := record.state.due_at:
        confirm(table, "facedown-early", when=moment(due_at))
    return _view(_reveal(table, record))


def call_off(table: Table, poll_id: int) -> None:
    record = _load_own(table, poll_id)
    if record.state.round.answers:
        raise Refusal("facedown-answered-since")
    _remove(table, record)


def _expire(table: Table, poll_id: int) -> None:
    _reveal(table, POLLS.get(table, poll_id))


_ANSWER = Kind(
    "facedown-answer",
    # With no deadline it may never end, and its message may be deleted.
    holds_channel=timedelta(days=7),
    reminder=lambda poll_id, due_at: model.SendReminder(poll_id),
    on_deadline=_expire,
)


def question(table: Table, poll_id: int) -> model.QuestionView | None:
    """None for one that has been called off."""
    record = POLLS.find(table, poll_id)
    return _view(record) if record and _may_show(table, record) else None


def revealed(table: Table, poll_id: int) -> model.RevealView | None:
    record = POLLS.find(table, poll_id)
    if record is None or not _may_show(table, record) or not (round := record.state.round).revealed:
        return None
    return model.RevealView(
        _view(record), round.face_up, facedown.tally(round), record.state.followed
    )


def reread(table: Table, poll_id: int) -> model.RevealView:
    if view := revealed(table, poll_id):
        return view
    raise Refusal("facedown-gone")


def user_forgotten(table: Table, user_id: int) -> None:
    """Their questions go with them, and nobody else's waits for them."""
    for record in POLLS.every(table):
        poll, round = record.state, facedown.without(record.state.round, user_id)
        if poll.author_id == user_id or poll.round.terms.players == (user_id,):
            _remove(table, record)
        elif round != poll.round:
            _settle(table, record, round)


def channel_gone(table: Table, channel_id: int) -> None:
    for record in POLLS.every(table):
        if channel_id in {record.channel_id, record.state.place.home_id}:
            _remove(table, record)


def _open(table: Table, poll: model.Poll) -> Record[model.Poll]:
    due_at = table.now + timedelta(minutes=poll.deadline_minutes) if poll.deadline_minutes else None
    return _expect(table, POLLS.add_for_table(table, replace(poll, due_at=due_at)))


def _expect(table: Table, record: Record[model.Poll]) -> Record[model.Poll]:
    round = record.state.round
    awaited = [Awaited(_ANSWER.step, user_id=each) for each in (None, *round.awaited)]
    waits.expect(table, record.id, [] if round.revealed else awaited, record.state.due_at)
    return record


def _settle(table: Table, record: Record[model.Poll], round: Round) -> Record[model.Poll]:
    record = POLLS.save(table, record, replace(record.state, round=round))
    return (
        _reveal(table, record)
        if round.is_complete and not round.revealed
        else _expect(table, record)
    )


def _reveal(table: Table, record: Record[model.Poll]) -> Record[model.Poll]:
    round = facedown.reveal(record.state.round)
    place, table.place = table.place, record.state.place
    table.log(model.Revealed(round.terms.question, round.number))
    for each in round.face_up:
        theirs = replace(table, asker=Asker(each.user_id))
        theirs.log(model.Answered(str(each.user_id), each.picked))
    table.place = place
    table.post(Lane.channel(record.channel_id), model.SendReveal(record.id))
    return _expect(table, POLLS.save(table, record, replace(record.state, round=round)))


def _remove(table: Table, record: Record[model.Poll]) -> None:
    waits.expect(table, record.id, [])
    POLLS.remove(table, record)


def _load(table: Table, poll_id: int) -> Record[model.Poll]:
    record = POLLS.find(table, poll_id)
    if record is None or record.channel_id != table.place.channel_id:
        raise Refusal("facedown-gone")
    return record


def _load_own(table: Table, poll_id: int) -> Record[model.Poll]:
    record = _load(table, poll_id)
    facedown.require_open(record.state.round)
    if not _runs(table, record.state):
        raise Refusal("facedown-not-yours")
    return record


def _runs(table: Table, poll: model.Poll) -> bool:
    return table.is_gm or table.user_id in {poll.author_id, poll.asker_id}


def _may_show(table: Table, record: Record[model.Poll]) -> bool:
    """A question is shown only in its own channel, or by the outbox, which has no channel."""
    return table.place == NOWHERE or table.place.channel_id == record.channel_id


def _view(record: Record[model.Poll]) -> model.QuestionView:
    round = record.state.round
    return model.QuestionView(
        id=record.id,
        terms=round.terms,
        round=round.number,
        answered=round.answered,
        awaited=round.awaited,
        due_at=record.state.due_at,
        revealed=round.revealed,
    )


def _own_view(table: Table, record: Record[model.Poll]) -> model.OwnView:
    return model.OwnView(_view(record), record.state.round.picks_of(table.user_id))
