"""The one filter between a stored conflict and what anyone is shown of it."""

from collections.abc import Iterator
from dataclasses import replace

from bot.cogs.tarot.scene import Chapter, Scene
from bot.cogs.tarot.store import Cast
from bot.cogs.tarot.views import (
    ActorState,
    ActorView,
    BoardView,
    FaceUpView,
    HandView,
    NarrationView,
    PickerView,
    PlayView,
    RevealView,
    SuitView,
)
from bot.play.core.table import Table
from rules.errors import Refusal
from rules.secrecy import Audience, audience_of
from rules.tarot import endings, laying, plays
from rules.tarot.cards import NO_SKILL, Suit, value_of
from rules.tarot.conflict import Actor, Conflict, ConflictPhase, Result
from storage.characters import Character


def shows_cards(table: Table, character: Character) -> bool:
    """An NPC's cards stay hidden, since its value less its test card is its skill."""
    return _is_open(character) or table.house.npc_dice


def board(table: Table, scene: Scene, cast: Cast) -> BoardView:
    conflict = scene.conflict
    return BoardView(
        table_id=table.id,
        conflict_id=scene.id,
        venue=scene.venue,
        kind=conflict.kind,
        lethal=conflict.lethal,
        raises=conflict.raises,
        phase=conflict.phase,
        round=conflict.round,
        actors=tuple(_actor(scene, actor, cast) for actor in conflict.actors),
        deadline_minutes=scene.deadline_minutes,
        due_at=scene.due_at,
        paused=scene.paused,
        called_off=conflict.called_off,
        cards=conflict.cards,
        face_up=tuple(_face_up(table, scene, cast)),
        has_sequel=endings.sequel(conflict) is not None,
        guild_id=table.server_id,
    )


def _face_up(table: Table, scene: Scene, cast: Cast) -> Iterator[FaceUpView]:
    conflict = scene.conflict
    for id, play in laying.shown(conflict).items():
        effect = plays.effect_of(conflict, conflict.actor(id), play)
        cards = play.cards if shows_cards(table, cast[id]) else ()
        yield FaceUpView(id, play.maneuver, play.target, play.value, effect, cards)


def last_reveal(table: Table, scene: Scene, cast: Cast) -> RevealView | None:
    if (last := scene.conflict.last_round) is None:
        return None
    return reveal(table, scene, cast, scene.chapter(last.number) or Chapter(last))


def reveal(table: Table, scene: Scene, cast: Cast, chapter: Chapter) -> RevealView:
    round, people = chapter.round, {id: s.user_id for id, s in scene.seats.items() if not s.auto}
    return RevealView(
        table_id=table.id,
        channel_id=scene.channel_id,
        round=round.number,
        kind=scene.conflict.kind,
        plays=tuple(
            PlayView(
                name=cast[result.actor].name,
                target=cast[result.target].name,
                user_id=people.get(result.actor),
                narrates=result.actor in round.narrators,
                result=_result(table, cast[result.actor], result),
            )
            for result in round.results
        ),
        conflict_id=scene.id if scene.can_narrate(round.number) else None,
        narrations=tuple(
            NarrationView(cast[told.actor].name, told.text, told.by_gm)
            for told in chapter.narrations
        ),
        decisive=round.decisive,
    )


def _result(table: Table, character: Character, result: Result) -> Result:
    if _is_open(character):
        return result
    cards = result.cards if shows_cards(table, character) else ()
    return replace(result, skill=NO_SKILL, cards=cards)


def hand(
    table: Table, scene: Scene, cast: Cast, user_id: int, actor_id: int | None = None
) -> HandView:
    """A user's own view. Unless told which of their actors, it opens on one who is not ready."""
    public = board(table, scene, cast)
    own = scene.hands_of(user_id)
    shown = min(
        own, key=lambda a: (a.id != actor_id, a not in scene.conflict.awaited), default=None
    )
    picker = _picker(scene, shown, own, public) if shown else None
    owes_answer = any(actor.user_id == user_id for actor in public.those(ActorState.DECIDING))
    return HandView(public, last_reveal(table, scene, cast), picker, owes_answer)


def _picker(scene: Scene, actor: Actor, own: list[Actor], public: BoardView) -> PickerView:
    conflict, seat = scene.conflict, scene.seats[actor.id]
    views = {view.id: view for view in public.actors}
    try:
        play, problem = plays.legal(conflict, actor, seat.draft), None
    except Refusal as refusal:
        play, problem = None, refusal
    return PickerView(
        actor=views[actor.id],
        revision=seat.revision,
        hand=actor.hand,
        excess=actor.excess,
        skills=actor.skills,
        skill_page=seat.skill_page,
        opponents=tuple(views[opponent.id] for opponent in conflict.opponents(actor)),
        own=tuple(views[other.id] for other in own),
        draft=seat.draft,
        effect=plays.effect_of(conflict, actor, seat.draft),
        suits=plays.suits_allowed(conflict, actor, seat.draft),
        problem=problem,
        locked=actor.play,
        draft_is_locked=play is not None and play == actor.play,
        offers=tuple(
            SuitView(
                suit, value_of(best.cards[0], best.skill), plays.effect_of(conflict, actor, best)
            )
            for suit in Suit
            if (best := plays.best_in_suit(conflict, actor, seat.draft, suit))
        ),
        addable=plays.addable(conflict, actor, seat.draft),
        shows_more=seat.shows_more,
    )


def _actor(scene: Scene, actor: Actor, cast: Cast) -> ActorView:
    seat, character = scene.seats[actor.id], cast[actor.id]
    return ActorView(
        id=actor.id,
        name=character.name,
        user_id=seat.user_id,
        auto=seat.auto,
        side=actor.side,
        intent=actor.raised_to or actor.intent,
        skill=(actor.skill.name or None) if _is_open(character) else None,
        boxes=actor.boxes,
        temporary_cards=len(actor.hand.temporary),
        state=_state(scene, actor),
        but=actor.conceded_but,
        dms_closed=seat.user_id in scene.closed_dms,
        can_raise=endings.has_box_to_lock(actor),
        borrowed=not character.npc and character.owner_id != seat.user_id,
    )


def _state(scene: Scene, actor: Actor) -> ActorState:
    conflict = scene.conflict
    if conflict.called_off:
        return ActorState.CONCEDED if actor.conceded else ActorState.JOINED
    fighting = conflict.phase is ConflictPhase.FIGHTING
    awaited = actor in scene.awaited_people
    in_order_of_precedence = {
        ActorState.CONCEDED: actor.conceded,
        ActorState.WON: actor.id in conflict.winners,
        ActorState.RAISED: actor.raised_to is not None,
        ActorState.ACCEPTED: actor.accepted,
        ActorState.LAYING: awaited and conflict.face_up,
        ActorState.WAITING: _awaits_turn(conflict, actor),
        ActorState.CHOOSING: awaited and fighting,
        ActorState.DECIDING: awaited,
        ActorState.LOST: bool(conflict.winners),
        ActorState.OUT: actor.boxes.full,
        ActorState.READY: fighting,
    }
    return next((s for s, holds in in_order_of_precedence.items() if holds), ActorState.JOINED)


def _awaits_turn(conflict: Conflict, actor: Actor) -> bool:
    unlaid = actor.play is not None and not actor.play.laid
    return conflict.face_up and unlaid and actor.id not in conflict.laying


def _is_open(character: Character) -> bool:
    return audience_of(character) is Audience.TABLE
