"""What the board and its More show."""

from collections.abc import Sequence
from functools import partial

from bot.cogs.fight import attacks, model
from bot.cogs.fight.store import TURN, Scene
from bot.play.core import topics
from bot.play.core.table import Table
from bot.play.sheets import characters
from bot.play.sheets.sections import Fighting
from bot.play.waiting import waits
from bot.play.waiting.fights import BOARDS
from bot.text.markup import Markup
from bot.text.words import Words
from rules.fights import FightAction
from rules.secrecy import Audience, audience_of
from storage import characters as stored
from storage.characters import Character, Listing
from storage.waits import Row, Scope


def view(table: Table, scene: Scene) -> model.BoardView:
    fight, board, channel_id = scene.fight, scene.record.state, scene.record.channel_id
    table.read.add(topics.waits(table.id, channel_id))
    rows = waits.rows_within(table, Scope(channel_id=channel_id))
    others = (row for row in rows if row.step != TURN and not row.secret)
    marks = [row for row in others if not waits.load(table, row).paused]
    people = {who: _combatant(scene, each, marks) for who, each in scene.cast.items()}
    cards = [
        model.CardView(card, holders, card.number == fight.acting)
        for card in fight.cards
        if (holders := [people[who] for who in card.holders if who in people])
    ]
    first = next((each for each in scene.attackers if scene.games_of(each)), None)
    usual = attacks.usual(table, scene, first) if first and not first.npc else None
    sides = {each.npc for each in scene.cast.values()}
    return model.BoardView(
        scene.id,
        fight.round,
        fight.turn,
        cards,
        skipped=people[board.skipped].name if board.skipped in people else None,
        timed_out=board.timed_out,
        targets={foe.id: foe.name for foe in scene.foes_of(first)} if first else {},
        weapon=usual[1] if usual else None,
        spreads=first is not None and min(len(scene.attackers), len(scene.foes_of(first))) > 1,
        due_at=next((row.due_at for row in rows if row.step == TURN), None),
        paused=bool(table.house.pace) and board.paused,
        joinable=bool(bystanders(table)),
        decided=sides != {each.npc for who, each in scene.cast.items() if who not in scene.out},
    )


def more(table: Table, scene: Scene) -> model.MoreView:
    live, own = model.LiveMore(scene.id), characters.owned(table, table.user_id)
    joins = any(each.id not in scene.cast for each in own) or not (own or table.is_gm)
    acts = any(characters.controls(table, each) for each in scene.cast.values())
    swaps = acts and sum(table.is_gm or not each.npc for each in scene.cast.values()) > 1
    if not table.is_gm:
        return model.MoreView(live, joins, swaps, acts)
    npcs = [
        (_combatant(scene, each, (), secrets=True), scene.fight.combatants[who].tactics)
        for who, each in scene.cast.items()
        if each.npc
    ]
    return model.MoreView(live, joins, swaps, acts, table.house.tactics, npcs)


def bystanders(table: Table) -> list[Listing]:
    """The player characters who are in no fight."""
    table.read.add(topics.roster(table.id))
    fighting = {who for board in BOARDS.every(table) for who in board.state.fight.combatants}
    return [
        it for it in stored.listings(table.db, table.id) if not it.npc and it.id not in fighting
    ]


def _combatant(
    scene: Scene, character: Character, marks: Sequence[Row], *, secrets: bool = False
) -> model.CombatantView:
    def status(game: Fighting, words: Words) -> Markup | None:
        return game.status(words, character)

    state = scene.fight.combatants[character.id]
    # That someone has attacked goes without saying once their turn has come.
    is_to_come = any(
        not it.played and it.number != scene.fight.acting
        for it in scene.fight.cards_of(character.id)
    )
    shown = secrets or audience_of(character) is Audience.TABLE
    return model.CombatantView(
        id=character.id,
        name=character.name,
        user_id=scene.gm_id if character.npc else character.owner_id,
        fallen=scene.has_fallen(character),
        used=tuple(each for each in state.used if is_to_come or each is FightAction.FAST),
        has_attacked=character.id in scene.fight.attacked,
        terrified=state.terrified,
        steps=[*dict.fromkeys(row.step for row in marks if row.character_id == character.id)],
        statuses=[partial(status, game) for game in scene.games_of(character).values() if shown],
    )
