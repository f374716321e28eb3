"""Starting a conflict, joining it, beginning it, and keeping its board."""

from dataclasses import dataclass, replace

from bot.cogs.tarot import progress, store, viewing
from bot.cogs.tarot.conflict import model
from bot.cogs.tarot.scene import SHEET, Scene, Seat, Venue
from bot.cogs.tarot.skills import Repertoire
from bot.cogs.tarot.views import BoardView, News, StatusView
from bot.play.core.posts import Lane
from bot.play.core.table import Table
from bot.play.sheets import aliases, characters
from bot.reading.deadlines import minutes_in
from bot.text.markup import channel_mention
from bot.text.typed import clean_lines, clean_name, one_line
from bot.ui.controls import Offer
from bot.ui.message import MAX_CHOICES
from rules import names
from rules.errors import Refusal
from rules.tarot import rounds
from rules.tarot.cards import NO_SKILL
from rules.tarot.conflict import Actor, Conflict, ConflictKind
from storage import characters as stored
from storage.characters import Character


@dataclass(frozen=True)
class JoinOptions:
    """What was typed to enter an actor. For one who has joined already, None changes nothing."""

    intent: str
    character: str | None = None
    skill: str | None = None
    side: str | None = None
    auto: bool | None = None


def start(
    table: Table,
    venue: Venue,
    entry: JoinOptions,
    kind: ConflictKind,
    lethal: bool,
    deadline: str | None,
) -> tuple[BoardView, model.StandIn | None]:
    running = store.latest(table, table.place.channel_id)
    if running and not running.ended:
        raise Refusal("conflict-already-here")
    minutes = table.house.pace if deadline is None else minutes_in(deadline)
    character = characters.acting(table, entry.character)
    scene = Scene(0, venue, Conflict(kind, lethal), deadline_minutes=minutes)
    scene = _enter(table, scene, character, entry)
    actor = scene.conflict.actor(character.id)
    table.log(model.Started(actor.intent, actor.side, kind, lethal), character)
    scene = progress.open_scene(table, scene, refresh=False)
    return viewing.board(table, scene, {character.id: character}), _stand_in(
        table, scene, character
    )


def join(
    table: Table, conflict_id: int | None, entry: JoinOptions
) -> tuple[News, model.StandIn | None]:
    scene = _joinable(table, conflict_id)
    character = characters.acting(table, entry.character)
    joined = _enter(table, scene, character, entry)
    actor, again = joined.conflict.actor(character.id), character.id in scene.seats
    before = scene.conflict.actor(character.id).intent if again else None
    event = model.Joined(
        actor.intent, actor.side, again, None if before == actor.intent else before
    )
    news = progress.advance(table, scene, joined, (event, character))
    return news, _stand_in(table, joined, character)


def _stand_in(table: Table, scene: Scene, character: Character) -> model.StandIn | None:
    seat = scene.seats[character.id]
    holds_the_hand = seat.user_id == table.user_id and not seat.auto
    if character.npc or store.is_own(table, character) or not holds_the_hand:
        return None
    return model.StandIn(
        character.name, character.owner_id, model.HandOver(table.id, scene.id, character.id)
    )


def hand_over(table: Table, conflict_id: int, actor_id: int) -> News:
    """Its holder can give a hand to the character's player, and that player can take it."""
    scene = _within_sight(table, conflict_id)
    seat = scene.seats.get(actor_id)
    character = seat and characters.by_id(table, actor_id)
    if not seat or not character or character.npc:
        raise Refusal("conflict-not-your-hand")
    if table.user_id not in {seat.user_id, character.owner_id}:
        raise Refusal("conflict-not-your-hand")
    if seat.user_id == character.owner_id:
        raise Refusal("conflict-handed-over", name=character.name)
    after = scene.with_seat(actor_id, replace(seat, user_id=character.owner_id, auto=False))
    after = after.with_conflict(scene.conflict)
    return progress.advance(table, scene, after, (model.HandedOver(), character))


def join_form(table: Table, conflict_id: int) -> model.JoinView:
    scene = _joinable(table, conflict_id)
    raised, cast = scene.conflict.raises > 0, store.cast(table, scene)
    own = scene.entered_by(table.user_id)
    own += [actor for actor in scene.conflict.actors if store.is_own(table, cast[actor.id])]
    if raised and not own:
        raise Refusal("conflict-closed")
    # A GM who has entered one actor most likely wants another.
    actor = own[0] if own and (raised or not table.is_gm) else None
    character = characters.by_id(table, actor.id) if actor else _newcomer(table, scene)
    sides: dict[str, list[str]] = {}
    for other in scene.conflict.actors:
        if other.side or other != actor:
            sides.setdefault(other.side or cast[other.id].name, []).append(cast[other.id].name)
    repertoires = [
        Repertoire(table, each) for each in ([character] if character else _reserves(table, scene))
    ]
    skills = dict.fromkeys(skill.name for each in repertoires for skill in each.trained())
    skill = (actor.skill if actor else repertoires[0].best()).name if character else None
    return model.JoinView(
        character=aliases.offered(table, [character])[0].name if character else "",
        intent=actor.intent if actor else "",
        skill=skill,
        skills=tuple(name for name in {skill: None} | skills if name and name != model.NONE),
        side=actor.side if actor else None,
        sides=sides,
        sides_are_fixed=raised,
    )


def _newcomer(table: Table, scene: Scene) -> Character | None:
    """The asker's active character. Without one to enter, the form lets them name any."""
    try:
        active = characters.active(table)
    except Offer:
        if not table.is_gm:
            raise
        return None
    except Refusal:
        return None
    return None if active.id in scene.seats else active


def _reserves(table: Table, scene: Scene) -> list[Character]:
    """The newest of the characters that the asker might enter."""
    everyone = stored.listings(table.db, table.id)
    ids = [c.id for c in everyone if c.id not in scene.seats and characters.controls(table, c)]
    return list(characters.several(table, sorted(ids, reverse=True)[:MAX_CHOICES]).values())


def begin(table: Table, conflict_id: int | None) -> News:
    """Skills and equipment are read from the sheets now, and hold until the conflict ends."""
    scene = store.meant(table, conflict_id)
    store.require_participant(table, scene)
    conflict = rounds.begin(scene.conflict, table.random, table.house.cards)
    for character in store.cast(table, scene).values():
        actor, sheet = conflict.actor(character.id), SHEET.of(character)
        repertoire = Repertoire(table, character)
        named = repertoire.find(actor.skill.name) or NO_SKILL
        skill = repertoire.best() if scene.seats[actor.id].best_skill else named
        conflict = rounds.equip(conflict, actor.id, sheet, skill, repertoire.trained())
    return progress.advance(table, scene, conflict, (model.Began(), None))


def stated(text: str) -> str:
    """An intent, a "but" or a narration, which cannot be left empty."""
    if not (note := clean_lines(text)):
        raise Refusal("conflict-nothing-stated")
    return note


def _joinable(table: Table, conflict_id: int | None) -> Scene:
    scene = _within_sight(table, conflict_id)
    rounds.require_gathering(scene.conflict)
    return scene


def _within_sight(table: Table, conflict_id: int | None) -> Scene:
    """A newcomer must be in its channel, since nothing else shows that they may see it."""
    scene = store.meant(table, conflict_id)
    if scene.channel_id != table.place.channel_id and not scene.entered_by(table.user_id):
        raise Refusal("stale-control")
    return scene


def _enter(
    table: Table,
    scene: Scene,
    character: Character,
    entry: JoinOptions,
) -> Scene:
    elsewhere = store.of_character(table, character.id)
    if elsewhere and elsewhere.id != scene.id:
        raise Offer(
            "conflict-elsewhere",
            model.Leave(table.id, elsewhere.id, character.id),
            name=character.name,
            channel=channel_mention(elsewhere.channel_id),
        )
    scene = scene if elsewhere else store.introduce(table, scene, character)
    conflict, intent = scene.conflict, stated(entry.intent)
    actor = conflict.actor(character.id) if elsewhere else Actor(character.id, intent)
    actor = replace(actor, intent=intent)
    seat = scene.seats.get(character.id, Seat(table.user_id, best_skill=True))
    repertoire = Repertoire(table, character)
    if entry.skill is not None:
        actor = replace(actor, skill=repertoire.named(entry.skill))
        seat = replace(seat, best_skill=False)
    elif seat.best_skill:
        actor = replace(actor, skill=repertoire.best())
    if entry.side is not None:
        conflict, side = _side(table, scene, entry.side)
        if conflict.raises and side != actor.side:
            raise Refusal("conflict-closed")
        actor = replace(actor, side=side)
    if store.is_own(table, character):
        seat = replace(seat, user_id=table.user_id)  # A player takes over from a GM who stood in.
    seat = seat if entry.auto is None else replace(seat, auto=entry.auto)
    return scene.with_seat(character.id, seat).with_conflict(rounds.join(conflict, actor))


def _side(table: Table, scene: Scene, typed: str) -> tuple[Conflict, str | None]:
    """The side that is meant: one that exists, that of an actor who is named, or a new one."""
    conflict = scene.conflict
    if not one_line(typed):
        return conflict, None
    typed = clean_name(typed)
    if side := names.find(typed, {actor.side for actor in conflict.actors if actor.side}):
        return conflict, side
    cast = store.cast(table, scene)
    # A GM may name an NPC by a name that the table does not know.
    known = aliases.offered(table, characters.several(table, cast).values())
    ids = {character.name: character.id for character in (*known, *cast.values())}
    if name := names.find(typed, ids):
        ally = conflict.actor(ids[name])
        side = ally.side or cast[ally.id].name
        return conflict.with_actor(replace(ally, side=side)), side
    return conflict, typed


def status(table: Table) -> StatusView:
    """It also reposts a lost board, and sends what a missing permission had held back."""
    scene = store.latest(table, table.place.channel_id)
    if scene is None:
        raise Refusal("conflict-none-here")
    table.post(Lane.channel(scene.channel_id), model.RefreshBoard(scene.id))
    return status_view(table, scene)


def status_view(table: Table, scene: Scene) -> StatusView:
    cast = store.cast(table, scene)
    return StatusView(viewing.board(table, scene, cast), viewing.last_reveal(table, scene, cast))


def board(table: Table, conflict_id: int) -> tuple[BoardView, int | None] | None:
    """The board as it should be now, and the id of its message."""
    scene = store.find(table, conflict_id)
    if scene is None:
        return None
    return viewing.board(table, scene, store.cast(table, scene)), scene.board_id


def board_posted(table: Table, conflict_id: int, message_id: int | None) -> None:
    if scene := store.find(table, conflict_id):
        store.save(table, replace(scene, board_id=message_id))


def board_view(table: Table, conflict_id: int) -> BoardView | None:
    found = board(table, conflict_id)
    return found[0] if found else None


def board_lost(table: Table, live: model.LiveBoard) -> None:
    if scene := store.find(table, live.conflict):
        table.post(Lane.channel(scene.channel_id), model.RefreshBoard(scene.id))
