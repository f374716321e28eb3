"""An actor's ways out of a conflict: leaving, conceding, accepting defeat or raising."""

from bot.cogs.tarot import progress, store, viewing
from bot.cogs.tarot.conflict.actions import stated
from bot.cogs.tarot.conflict.interventions import ask, ask_before_leaving, take_out
from bot.cogs.tarot.conflict.model import Departure, Left, Raise
from bot.cogs.tarot.round.actions import question
from bot.cogs.tarot.scene import Scene
from bot.cogs.tarot.verdict import model
from bot.cogs.tarot.views import BoardView, News
from bot.play.core.records import Records
from bot.play.core.table import Table
from bot.ui.controls import Offer, Question
from rules.errors import Refusal
from rules.tarot import endings, plays
from rules.tarot.conflict import Actor, ConflictPhase
from rules.tarot.endings import WayOut
from storage.characters import Character

# An actor as a control names them, by conflict and id, or as a command does, by name or not at all.
Who = tuple[int, int] | str | None

PROPOSALS = Records("tarot.proposal", model.Proposal)


def verdict(table: Table, conflict_id: int) -> BoardView | None:
    scene = store.find(table, conflict_id)
    if scene is None or scene.verdict_is_final:
        return None
    return viewing.board(table, scene, store.cast(table, scene))


def leave(table: Table, who: Who) -> News:
    scene, character = (
        store.actor_by_id(table, *who) if isinstance(who, tuple) else store.actor_named(table, who)
    )
    actor = scene.conflict.actor(character.id)
    way = endings.way_out(scene.conflict, actor)
    if way is WayOut.NONE:
        raise Refusal("conflict-character-not-in", name=character.name)
    if way is WayOut.CONCEDE:
        concede = model.Concede(table.id, scene.id, actor.id)
        raise Offer("conflict-concede-to-leave", concede, name=character.name)
    if way is WayOut.WAIT:
        cast = store.cast(table, scene)
        losers = [cast[loser.id].name for loser in scene.conflict.awaited]
        raise Refusal("conflict-winner-waits", name=character.name, names=losers)
    if store.stands_in(table, scene, character):
        if way is WayOut.ACCEPT:
            raise question(table, scene, actor.id)
        return take_out(table, scene, character)
    if way is WayOut.ACCEPT:
        ask(table, scene, "conflict-accept", names=[character.name])
        return _accept(table, scene, [actor])
    ask_before_leaving(table, scene, character, "conflict-take-out")
    event = Left(Departure.LEFT)
    return progress.advance(
        table, scene, endings.remove(scene.conflict, actor.id), (event, character)
    )


def leave_board(table: Table, conflict_id: int) -> News | model.Candidates:
    scene = store.by_id(table, conflict_id)
    found = _candidates(table, scene, scene.conflict.engaged)
    if not found.names:
        raise Refusal("conflict-not-in")
    # A GM is always asked, or a double tap would take a second actor out.
    if len(found.names) > 1 or table.is_gm:
        return found
    [actor_id] = found.names
    return leave(table, (scene.id, actor_id))


def may_concede(table: Table, conflict_id: int, actor_id: int) -> str:
    scene, character = store.actor_by_id(table, conflict_id, actor_id)
    with store.naming(character):
        plays.require_choosing(scene.conflict, scene.conflict.actor(actor_id))
    return character.name


def concede(table: Table, who: tuple[int, int], but: str) -> News:
    scene, character = store.actor_by_id(table, *who)
    but = stated(but)
    with store.naming(character):
        conflict = endings.concede(scene.conflict, character.id, but)
    event = model.Conceded(but, _for_a_player(table, character))
    return progress.advance(table, scene, conflict, (event, character))


def accept(table: Table, conflict_id: int) -> News:
    """For the asker's own losers. A GM who has none is asked about everyone who is silent."""
    scene = store.by_id(table, conflict_id)
    conflict, cast = scene.conflict, store.cast(table, scene)
    if conflict.phase is not ConflictPhase.DECIDED:
        raise Refusal("conflict-not-a-loser")
    own = [a for a in _own(table, scene) if a.id not in conflict.winners and not a.conceded]
    if not own:
        raise question(table, scene) if table.is_gm else Refusal("conflict-not-a-loser")
    if not (losers := [actor for actor in own if actor in conflict.awaited]):
        raise Refusal("conflict-answered", name=cast[own[0].id].name)
    if len(losers) > 1:  # One of them may have been meant to raise.
        ask(table, scene, "conflict-accept", names=[cast[loser.id].name for loser in losers])
    return _accept(table, scene, losers)


def raisers(table: Table, control: Raise) -> model.Candidates:
    """Whom a Raise button could mean. If it is one actor, they may raise."""
    if (actor_id := control.actor) is None:
        scene = store.by_id(table, control.conflict)
        own, silent = _own(table, scene), scene.conflict.awaited
        found = _candidates(table, scene, [a for a in own if a in silent] or silent)
        if len(found.names) > 1:
            return found
        if not found.names and not own:
            raise Refusal("conflict-not-a-loser")
        actor_id = next(iter(found.names)) if found.names else own[0].id
    scene, character = store.actor_by_id(table, control.conflict, actor_id)
    with store.naming(character):
        endings.require_can_raise(scene.conflict, scene.conflict.actor(actor_id))
    if store.stands_in(table, scene, character) and not control.confirmed:
        confirm = Raise(table.id, scene.id, actor_id, confirmed=True)
        raise Question("conflict-raise-for", confirm, name=character.name)
    return model.Candidates({actor_id: character.name})


def raise_stakes(table: Table, who: tuple[int, int], intent: str, lethal: bool) -> News:
    scene, character = store.actor_by_id(table, *who)
    intent = stated(intent)
    with store.naming(character):
        conflict = endings.raise_stakes(scene.conflict, character.id, intent, lethal)
    locked = conflict.actor(character.id).boxes.locked + 1
    event = model.Raised(intent, locked, lethal, _for_a_player(table, character))
    return progress.advance(table, scene, conflict, (event, character))


def typed(
    table: Table, name: str | None, text: str, *, raises: bool, lethal: bool = False
) -> News | Question:
    """Concede or raise by command. The question is returned, since raising it would lose `text`."""
    scene, character = store.actor_named(table, name)
    proposal = model.Proposal(scene.id, scene.stamp, stated(text), raises, lethal)
    require_allowed = endings.require_can_raise if raises else plays.require_choosing
    with store.naming(character):
        require_allowed(scene.conflict, scene.conflict.actor(character.id))
    if not store.stands_in(table, scene, character):
        if not raises:
            ask_before_leaving(table, scene, character, "conflict-concede")
        return _carry_out(table, proposal, character.id)
    if earlier := PROPOSALS.latest_by(table, table.user_id):
        PROPOSALS.remove(table, earlier)
    control = model.ConfirmProposal(PROPOSALS.add(table, proposal, character).id)
    code = "conflict-raise-for" if raises else "conflict-concede-for"
    return Question(code, control, name=character.name)


def confirm(table: Table, proposal_id: int) -> News:
    record = PROPOSALS.get(table, proposal_id)
    if record.user_id != table.user_id or record.character_id is None:
        raise Refusal("stale-control")
    if store.by_id(table, record.state.conflict).stamp != record.state.stamp:
        raise Refusal("conflict-moved-on")
    PROPOSALS.remove(table, record)
    return _carry_out(table, record.state, record.character_id)


def _carry_out(table: Table, proposal: model.Proposal, actor_id: int) -> News:
    who = proposal.conflict, actor_id
    if proposal.raises:
        return raise_stakes(table, who, proposal.text, proposal.lethal)
    return concede(table, who, proposal.text)


def _accept(table: Table, scene: Scene, losers: list[Actor]) -> News:
    conflict, cast = scene.conflict, store.cast(table, scene)
    for loser in losers:
        conflict = endings.accept(conflict, loser.id)
    told = ((model.Accepted(_for_a_player(table, cast[a.id])), cast[a.id]) for a in losers)
    return progress.advance(table, scene, conflict, *told)


def _own(table: Table, scene: Scene) -> list[Actor]:
    """The actors that the asker plays, or would but for a GM who holds the hand."""
    cast = store.cast(table, scene)
    played = (actor for actor in scene.conflict.actors if not scene.seats[actor.id].auto)
    return [actor for actor in played if not store.stands_in(table, scene, cast[actor.id])]


def _for_a_player(table: Table, character: Character) -> bool:
    return not character.npc and not store.is_own(table, character)


def _candidates(table: Table, scene: Scene, actors: list[Actor]) -> model.Candidates:
    cast = store.cast(table, scene)
    theirs = (cast[actor.id] for actor in actors)
    return model.Candidates({c.id: c.name for c in theirs if store.speaks_for(table, scene, c)})
