"""Everything that follows from a change to a conflict, in the same transaction."""

from dataclasses import replace
from datetime import timedelta

from bot.cogs.tarot import prompts, store, viewing
from bot.cogs.tarot.conflict.model import Announce, CalledOff, RefreshBoard, Sweep
from bot.cogs.tarot.round.model import (
    LoggedDamage,
    NpcPlay,
    Paused,
    Reveal,
    Revealed,
    ShowTests,
)
from bot.cogs.tarot.round.outcomes import plays_of
from bot.cogs.tarot.scene import SHEET, Chapter, Scene, Seat, has_played
from bot.cogs.tarot.store import Cast
from bot.cogs.tarot.verdict.model import NobodyWon, Verdict, Won
from bot.cogs.tarot.views import News, NewsItem, RevealView
from bot.documents import dump
from bot.play.core.asker import NOBODY
from bot.play.core.events import Event
from bot.play.core.posts import Lane
from bot.play.core.table import Table
from bot.play.sheets import characters
from bot.play.waiting import waits
from rules.secrecy import Audience, audience_of
from rules.tarot import auto, endings, laying, rounds
from rules.tarot.conflict import Conflict, ConflictPhase, Result
from rules.tarot.sheet import Boxes
from storage import conflicts
from storage.characters import Character

# Long enough for its last messages to go out, and for /conflict status to show how it ended.
ENDED_CONFLICTS_KEPT = timedelta(days=1)

Happening = tuple[Event, Character | None]


def advance(
    table: Table, before: Scene, after: Scene | Conflict, *told: Happening, as_post: bool = False
) -> News:
    """Log what happened, and settle what follows from it.

    An asker who is in the conflict's channel shows the news in their answer. From anywhere else
    it goes there as a post.
    """
    after = after if isinstance(after, Scene) else before.with_conflict(after)
    table.place = before.venue.place
    cast = store.cast(table, before, after)
    for event, character in told:
        table.log(event, character)
    ready = {actor.id for actor in before.conflict.actors if actor.play}
    fighting = after.conflict.phase is ConflictPhase.FIGHTING
    unlocked = [actor.id for actor in after.awaited_people if fighting and actor.id in ready]
    absent = [
        before.seats[character.id].user_id
        for _, character in told
        if character and character.id in before.seats and table.user_id != NOBODY
        if store.stands_in(table, before, character)
    ]
    news = News(
        table_id=table.id,
        channel_id=before.channel_id,
        items=tuple(NewsItem(e.tag, dump(e), cast[c.id].name if c else None) for e, c in told),
        offers_hand=fighting and bool(after.awaited_people),
        unlocked=tuple(cast[actor_id].name for actor_id in unlocked),
        posted=as_post or table.asker.place.channel_id != before.channel_id,
        by=table.user_id if absent else None,
        tells=tuple(dict.fromkeys(absent)),
        over=after.ended and not _is_told_elsewhere(before, after, told),
    )
    if news.posted:
        table.post(Lane.channel(before.channel_id), Announce(news))
    settle(table, before, after)
    return news


def _is_told_elsewhere(before: Scene, after: Scene, told: tuple[Happening, ...]) -> bool:
    """Whether a verdict, a new board or the news already says how the conflict ended."""
    has_verdict = before.conflict.phase is ConflictPhase.FIGHTING or _is_overturned(before, after)
    called_off = any(isinstance(event, CalledOff) for event, _ in told)
    return has_verdict or called_off or endings.sequel(after.conflict) is not None


def _is_overturned(before: Scene, after: Scene) -> bool:
    """A correction after the verdict has left another side standing alone, or none."""
    was, now = before.conflict, after.conflict
    judged = {was.phase, now.phase} <= {ConflictPhase.DECIDED, ConflictPhase.ENDED}
    return judged and now.winners != was.winners and before.seats.keys() == after.seats.keys()


def settle(table: Table, before: Scene, after: Scene, *, refresh: bool = True) -> Scene:
    """Play on as far as possible, store the scene, and leave the posts that it calls for."""
    table.place = after.venue.place
    cast = store.cast(table, before, after)
    if table.user_id != NOBODY:
        after = replace(after, attended_round=before.conflict.round)
    if reopened := before.ended and not after.ended:
        table.cancel(_sweeping(after))
        table.post(Lane.channel(after.channel_id), RefreshBoard(after.id))
    was_fighting = ConflictPhase.FIGHTING in {before.conflict.phase, after.conflict.phase}
    after = _play_on(table, after, cast)
    after = prompts.hand_out(table, before, after)
    store.save(table, after)
    _update_seats_and_sheets(table, before, after)
    board = viewing.board(table, after, cast)
    # A board that has been posted is redrawn by the outbox.
    if refresh and after.board_id is None and board != viewing.board(table, before, cast):
        table.post(Lane.channel(after.channel_id), RefreshBoard(after.id))
    if after.conflict.face_up and not _was_face_up(before, after):
        table.post(Lane.channel(after.channel_id), ShowTests(after.id, after.conflict.round))
    decided = was_fighting and after.conflict.phase is not ConflictPhase.FIGHTING
    if decided or _is_overturned(before, after):
        _declare(table, after, cast)
    if after.paused and after.conflict.round != before.conflict.round:
        table.post(Lane.channel(after.channel_id), Paused(board))
    waits.expect(table, after.id, after.awaited, after.due_at, conflict=True)
    if after.ended and (reopened or not before.ended):
        table.post(_sweeping(after), Sweep(after.id), at=table.now + ENDED_CONFLICTS_KEPT)
        _raise_stakes(table, after)
    return after


def _was_face_up(before: Scene, after: Scene) -> bool:
    return before.conflict.face_up and before.conflict.round == after.conflict.round


def _sweeping(scene: Scene) -> Lane:
    return Lane.timer("tarot", scene.id)


def open_scene(table: Table, scene: Scene, *, refresh: bool) -> Scene:
    empty = store.add(table, scene.with_conflict(Conflict()))
    return settle(table, empty, replace(scene, id=empty.id), refresh=refresh)


def _play_on(table: Table, scene: Scene, cast: Cast) -> Scene:
    """Take each step that waits for no person, and give the answers that the bot owes."""
    while (conflict := scene.conflict).phase is ConflictPhase.FIGHTING:
        if scene.awaited_people or scene.paused:
            return scene
        if conflict.awaited:
            scene = scene.with_conflict(auto.act(conflict, conflict.awaited[0].id, table.random))
        elif laying.is_due(conflict):
            scene = scene.with_conflict(laying.turn_up(conflict))
        else:
            scene = _reveal(table, scene, cast)
    for actor in scene.conflict.awaited:
        if scene.seats[actor.id].auto:
            scene = scene.with_conflict(endings.accept(scene.conflict, actor.id))
    return scene


def _reveal(table: Table, scene: Scene, cast: Cast) -> Scene:
    before, conflict = scene.conflict, rounds.reveal(scene.conflict, table.random)
    assert conflict.last_round is not None
    chapter = Chapter(conflict.last_round)
    scene = scene.with_conflict(conflict).with_chapter(chapter)
    view = viewing.reveal(table, scene, cast, chapter)
    for result in chapter.round.results:
        if audience_of(cast[result.actor]) is Audience.GM:
            table.log(_npc_play(result), cast[result.actor], Audience.GM)
    table.log(_logged(view, before), also=[cast[result.actor] for result in chapter.round.results])
    table.post(Lane.channel(scene.channel_id), Reveal(view))
    return scene


def _npc_play(result: Result) -> NpcPlay:
    cards = tuple(card.id for card in result.cards)
    return NpcPlay(result.skill.name or None, cards, result.value)


def _logged(view: RevealView, before: Conflict) -> Revealed:
    damage = (
        LoggedDamage(
            play.name, before.actor(play.result.actor).boxes.damage, play.result.boxes.damage
        )
        for play in view.plays
    )
    narrators = tuple(play.name for play in view.plays if play.narrates)
    changes = tuple(each for each in damage if each.before != each.after)
    return Revealed(view.round, plays_of(view), narrators, changes, view.decisive, view.conflict_id)


def _update_seats_and_sheets(table: Table, before: Scene, after: Scene) -> None:
    if _holders(before) != _holders(after):
        conflicts.seat(table.db, after.id, _holders(after))
    boxes = {actor.id: Boxes() for actor in before.conflict.engaged}
    boxes |= {actor.id: actor.boxes for actor in after.conflict.engaged}
    for character in characters.several(table, boxes).values():
        sheet, ticked = SHEET.of(character), boxes[character.id]
        if sheet.boxes != ticked or not has_played(character):
            characters.store(table, SHEET.put(character, sheet.with_boxes(ticked)))


def _holders(scene: Scene) -> dict[int, int]:
    return {actor.id: scene.seats[actor.id].user_id for actor in scene.conflict.engaged}


def _declare(table: Table, scene: Scene, cast: Cast) -> None:
    conflict = scene.conflict
    if conflict.called_off:
        return
    for winner in conflict.winners:
        table.log(Won(conflict.actor(winner).intent), cast[winner])
    if not conflict.winners:
        table.log(NobodyWon())
    table.post(Lane.channel(scene.channel_id), Verdict(viewing.board(table, scene, cast)))


def _raise_stakes(table: Table, scene: Scene) -> None:
    if conflict := endings.sequel(scene.conflict):
        seats = {id: Seat(seat.user_id, seat.auto) for id, seat in scene.seats.items()}
        raised = Scene(scene.id, scene.venue, conflict, seats, None, scene.deadline_minutes)
        raised = replace(raised, named_before=scene.named_before)
        open_scene(table, raised.with_conflict(conflict), refresh=True)
