"""Looking at one's hand, choosing a play and locking it in."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from sqlalchemy import Connection

from bot.cogs.tarot import progress, store, viewing
from bot.cogs.tarot.conflict.model import HandOver
from bot.cogs.tarot.hand import model
from bot.cogs.tarot.scene import Scene, Seat, Venue
from bot.cogs.tarot.views import HandView, LockedView
from bot.play.core.table import Table
from bot.play.sheets import characters
from bot.ui.controls import Offer
from rules.errors import Refusal
from rules.tarot import laying, plays
from rules.tarot.cards import Cards
from rules.tarot.conflict import Actor, ConflictKind, ConflictPhase
from rules.tarot.plays import Draft
from storage import conflicts

T = TypeVar("T")


def venues_of(db: Connection, user_id: int) -> list[tuple[int, Venue]]:
    """Each server and channel in which a user is in a conflict."""
    return [(row.table_id, store.from_row(row).venue) for row in conflicts.of_user(db, user_id)]


def hand(table: Table, channel_id: int) -> HandView:
    scene = store.latest(table, channel_id)
    if scene is None:
        raise Refusal("conflict-over")
    if not scene.entered_by(table.user_id):
        offer_to_take_over(table, channel_id)
        raise Refusal("conflict-over" if scene.ended else "conflict-not-in")
    if scene.conflict.phase is ConflictPhase.GATHERING:
        raise Refusal("conflict-not-begun")
    return _own_view(table, scene)


def offer_to_take_over(table: Table, channel_id: int) -> None:
    """For a player in a conflict's channel whose character's hand is someone else's."""
    scene = store.latest(table, channel_id)
    if scene and channel_id == table.place.channel_id:
        for character in characters.several(table, (a.id for a in scene.conflict.engaged)).values():
            if store.is_own(table, character):
                control = HandOver(table.id, scene.id, character.id)
                raise Offer("conflict-hand-is-held", control, name=character.name)


def switch(table: Table, conflict_id: int, chosen: Sequence[str]) -> HandView:
    scene = store.by_id(table, conflict_id)
    own = {str(actor.id): actor.id for actor in scene.hands_of(table.user_id)}
    return _own_view(table, scene, _one(table, scene, own, chosen))


def now(table: Table, live: model.LiveHand) -> HandView | LockedView:
    """What a hand's message should show by now. A later round has a message of its own."""
    scene = store.find(table, live.conflict)
    if scene is None:
        raise Refusal("conflict-over")
    if not scene.entered_by(table.user_id):
        raise Refusal("conflict-hand-is-gone")
    last = scene.conflict.last_round
    played = live.actor is not None and last is not None and last.number == live.round
    if played or scene.conflict.round != live.round:
        return _locked(table, scene, live.round, was_last=False)
    return _own_view(table, scene, live.actor)


def pick_maneuver(table: Table, control: model.PickManeuver) -> HandView:
    scene, actor = _choosing(table, control)
    draft = replace(scene.seats[actor.id].draft, maneuver=control.maneuver)
    return _redraft(table, scene, actor, plays.refitted(scene.conflict, actor, draft))


def pick_suit(table: Table, control: model.PickSuit) -> HandView:
    scene, actor = _choosing(table, control)
    draft = plays.best_in_suit(scene.conflict, actor, scene.seats[actor.id].draft, control.suit)
    if draft is None:
        raise Offer("conflict-choice-gone", model.MyHand(table.id, scene.channel_id))
    return _redraft(table, scene, actor, draft)


def show_more(table: Table, control: model.ShowMore) -> HandView:
    scene, actor = _choosing(table, control)
    return _show(table, scene, actor, replace(scene.seats[actor.id], shows_more=control.shown))


def pick(table: Table, control: model.Pick, chosen: Sequence[str]) -> HandView:
    adds_cards = control.menu is model.PickerMenu.EXTRA_CARDS
    scene, actor = (_adding if adds_cards else _choosing)(table, control)
    seat = scene.seats[actor.id]
    draft, held = seat.draft, {card.id: card for card in actor.hand.cards}

    def cards(among: Cards) -> Cards:
        offered = {card.id: card for card in among}
        return tuple(_one(table, scene, offered, [value]) for value in chosen)

    match control.menu:
        case model.PickerMenu.TEST_CARD:
            draft = draft.with_test_card(_one(table, scene, held, chosen))
        case model.PickerMenu.EXTRA_CARDS:
            draft = draft.with_extra_cards(
                cards(actor.hand.without(_committed(scene, draft)).cards)
            )
        case model.PickerMenu.DISCARD:
            draft = draft.with_discards(cards(actor.hand.ordinary)[: actor.excess])
        case model.PickerMenu.TARGET:
            targets = {str(other.id): other.id for other in scene.conflict.opponents(actor)}
            draft = replace(draft, target=_one(table, scene, targets, chosen))
        case model.PickerMenu.KIND:
            kinds = {kind.value: kind for kind in ConflictKind}
            draft = replace(draft, kind=_one(table, scene, kinds, chosen))
        case model.PickerMenu.SKILL if list(chosen) == [model.MORE_SKILLS]:
            seat = replace(seat, skill_page=seat.skill_page + 1)
        case model.PickerMenu.SKILL:
            skills = {str(position): skill for position, skill in enumerate(actor.skills)}
            draft = replace(draft, skill=_one(table, scene, skills, chosen))
    # Extra cards that span too many suits are pointed out, and not dropped as they are chosen.
    draft = draft if adds_cards else plays.refitted(scene.conflict, actor, draft)
    return _show(table, scene, actor, replace(seat, draft=draft))


def lock_in(table: Table, control: model.LockIn | model.Lay) -> tuple[HandView | LockedView, bool]:
    """What to show next, and whether the picker was up to date. If not, nothing is committed."""
    lays = isinstance(control, model.Lay)
    scene, actor = (_laying if lays else _choosing)(table, control)
    seat = scene.seats[actor.id]
    if control.revision != seat.revision:
        return _own_view(table, scene, actor.id), False
    if lays:
        conflict = laying.lay(scene.conflict, actor.id, seat.draft.extra_cards)
    else:
        conflict = plays.lock_in(scene.conflict, actor.id, seat.draft)
    locked = scene.with_conflict(conflict).with_seat(actor.id, replace(seat, shows_more=False))
    after = progress.settle(table, scene, locked)
    if after.conflict.last_round != scene.conflict.last_round:
        return _locked(table, after, control.round, was_last=True), True
    more_to_do = any(other in after.conflict.awaited for other in after.hands_of(table.user_id))
    return _own_view(table, after, None if more_to_do else actor.id), True


def _choosing(table: Table, control: model.OnPicker) -> tuple[Scene, Actor]:
    scene, actor = _behind(table, control)
    if scene.conflict.face_up:
        raise Offer("conflict-tests-are-up", model.MyHand(table.id, scene.channel_id))
    return scene, actor


def _laying(table: Table, control: model.OnPicker) -> tuple[Scene, Actor]:
    scene, actor = _behind(table, control)
    with store.naming(store.cast(table, scene)[actor.id]):
        laying.require_turn(scene.conflict, actor)
    return scene, actor


def _adding(table: Table, control: model.OnPicker) -> tuple[Scene, Actor]:
    """Extra cards go with a sealed play, or with open cards in the actor's turn."""
    scene, actor = _behind(table, control)
    if not plays.takes_extra_cards(scene.conflict):
        raise Refusal("tarot-extra-cards-later")
    return _laying(table, control) if scene.conflict.face_up else (scene, actor)


def _committed(scene: Scene, draft: Draft) -> Cards:
    """The cards whose use can no longer be changed."""
    return draft.discards if scene.conflict.face_up else ()


def _behind(table: Table, control: model.OnPicker) -> tuple[Scene, Actor]:
    """The actor that a picker is for, if the asker holds their hand and its round is still on."""
    scene = store.find(table, control.conflict)
    if scene is None:
        raise Refusal("conflict-over")
    seat = scene.seats.get(control.actor)
    if seat is None or seat.user_id != table.user_id or seat.auto:
        raise Refusal("conflict-not-your-hand")
    actor = scene.conflict.actor(control.actor)
    if control.round != scene.conflict.round or actor not in scene.hands_of(table.user_id):
        raise Offer("conflict-round-over", model.MyHand(table.id, scene.channel_id))
    return scene, actor


def _one(table: Table, scene: Scene, offered: Mapping[str, T], chosen: Sequence[str]) -> T:
    if len(chosen) != 1 or chosen[0] not in offered:
        raise Offer("conflict-choice-gone", model.MyHand(table.id, scene.channel_id))
    return offered[chosen[0]]


def _redraft(table: Table, scene: Scene, actor: Actor, draft: Draft) -> HandView:
    return _show(table, scene, actor, replace(scene.seats[actor.id], draft=draft))


def _show(table: Table, scene: Scene, actor: Actor, seat: Seat) -> HandView:
    if seat.draft != scene.seats[actor.id].draft:
        seat = replace(seat, revision=seat.revision + 1)
    scene = scene.with_seat(actor.id, seat)
    store.save(table, scene)
    return _own_view(table, scene, actor.id)


def _locked(table: Table, scene: Scene, round: int, *, was_last: bool) -> LockedView:
    cast = store.cast(table, scene)
    last = viewing.last_reveal(table, scene, cast)
    reveal = last if last and last.round == round else None
    return LockedView(viewing.board(table, scene, cast), round, reveal, was_last)


def _own_view(table: Table, scene: Scene, actor_id: int | None = None) -> HandView:
    return viewing.hand(table, scene, store.cast(table, scene), table.user_id, actor_id)


def dealt(table: Table, conflict_id: int, round: int, user_id: int) -> HandView | None:
    """Nothing, if play has moved on and a later DM is on its way."""
    scene = store.find(table, conflict_id)
    if scene is None or not scene.entered_by(user_id):
        return None
    if scene.conflict.round != round and scene.hands_of(user_id):
        return None
    return viewing.hand(table, scene, store.cast(table, scene), user_id)


def note_dms(table: Table, conflict_id: int, user_id: int, closed: bool) -> None:
    scene = store.find(table, conflict_id)
    if scene and scene.entered_by(user_id) and closed != (user_id in scene.closed_dms):
        closed_dms = tuple(sorted(set(scene.closed_dms) ^ {user_id}))
        store.save(table, replace(scene, closed_dms=closed_dms))
