"""Ten actors with the longest names and intents fit Discord's messages, in every language."""

import random
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from bot.cogs.tarot import viewing
from bot.cogs.tarot.conflict import render
from bot.cogs.tarot.hand import render as hand_render
from bot.cogs.tarot.round import render as round_render
from bot.cogs.tarot.scene import Chapter, Narration, Scene, Seat, Venue
from bot.cogs.tarot.verdict import render as verdict_render
from bot.cogs.tarot.views import StatusView
from bot.play.core.asker import Place
from bot.text.words import Language, words_in
from bot.ui.message import GONE, MAX_COMPONENTS
from bot.wire.layout import lay_out
from rules.secrecy import Onlooker
from rules.tarot import auto, endings, laying, maneuvers, plays, rounds
from rules.tarot.card_play import CardPlay
from rules.tarot.cards import MINOR_ARCANA, Skill
from rules.tarot.conflict import Actor, Conflict, ConflictKind, ConflictPhase, Hand, Maneuver, Play
from storage.characters import Character
from tests.bot.cogs.tarot.bare import bare_table
from tests.rules.tarot.sparring import at_random_with_every_extra_card

ID = 2**63 - 20
NAME, NOTE = "*" * 60, "_\n" * 250
CAST = {ID + n: Character(ID + n, ID + n, NAME, False, {}) for n in range(10)}
TABLE = bare_table(ID)


def scenes(chance):
    """Every state of a long conflict, with two hands for one user and all DMs closed."""
    skills = tuple(Skill(NAME, value, 3) for value in range(99, 69, -1))
    actors = [Actor(id, NOTE, NAME[: 60 - id % 2], skills[0], skills) for id in CAST]
    seats = {id: Seat(max(id, ID + 1), shows_more=True) for id in CAST}
    venue, due_at = Venue(Place(ID, ID), "*" * 100, "_" * 100), datetime.now(UTC)
    scene = Scene(ID, venue, Conflict(raises=12, actors=tuple(actors)), seats, None, 43199, due_at)
    scene = replace(scene, closed_dms=tuple(CAST), attended_round=1000)
    yield scene
    conflict = rounds.begin(scene.conflict, chance)
    while conflict.phase is ConflictPhase.FIGHTING:
        for actor in conflict.awaited:
            draft = at_random_with_every_extra_card(conflict, actor.id, chance)
            draft = replace(draft, kind=ConflictKind.SOCIAL)
            conflict = plays.lock_in(conflict, actor.id, draft)
            scene = scene.with_seat(
                actor.id,
                replace(seats[actor.id], draft=replace(draft, test_card=actor.hand.cards[-1])),
            )
        yield scene.with_conflict(conflict)
        yield with_the_largest_hand(scene.with_conflict(conflict))
        if conflict.round == 1:
            yield from with_open_cards(scene, conflict, chance)
        conflict = rounds.reveal(conflict, chance)
        told = (Narration(id, NOTE, by_gm) for id in list(CAST)[:3] for by_gm in (False, True))
        scene = scene.with_chapter(Chapter(conflict.last_round, tuple(told)))
        if conflict.round > 3 and conflict.phase is ConflictPhase.FIGHTING:
            conflict = endings.concede(conflict, conflict.standing[-1].id, NOTE)
    yield scene.with_conflict(conflict)


def with_open_cards(scene, conflict, chance):
    conflict = laying.turn_up(replace(conflict, cards=CardPlay.OPEN))
    while conflict.awaited:
        last = scene.with_conflict(conflict)
        conflict = auto.act(conflict, conflict.awaited[0].id, chance)
    yield last


def with_the_largest_hand(scene):
    first, cards = scene.conflict.actors[0], MINOR_ARCANA[:20]
    play = first.play and replace(first.play, cards=cards)
    actor = replace(first, hand=Hand(cards[:1], cards[1:]), play=play)
    draft = replace(scene.seats[first.id].draft, test_card=cards[1], extra_cards=cards[2:])
    scene = scene.with_seat(first.id, replace(scene.seats[first.id], draft=draft))
    return scene.with_conflict(scene.conflict.with_actor(actor))


def messages(words, scene):
    public, last = viewing.board(TABLE, scene, CAST), viewing.last_reveal(TABLE, scene, CAST)
    yield render.board(words, public)
    yield render.status(words, StatusView(public, last), Onlooker(gm=True))
    yield verdict_render.verdict(words, public)
    yield hand_render.hand(words, viewing.hand(TABLE, scene, CAST, ID + 1), outdated=True)
    if public.face_up:
        yield round_render.tests(words, public)
    if last:
        yield round_render.reveal(words, last)


@pytest.mark.parametrize("language", Language)
async def test_every_message_fits(language):
    for scene in scenes(random.Random(language)):
        for message in messages(words_in(language), scene):
            if message is GONE:
                continue
            assert message.fits
            parts = list((await lay_out(message, pictures=False)).view.walk_children())
            assert len(parts) + message.has_pictures <= MAX_COMPONENTS
            assert all(len(getattr(part, "custom_id", None) or "") <= 100 for part in parts)
            assert all(len(getattr(part, "options", ())) <= 25 for part in parts)


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("maneuver", Maneuver)
def test_the_wordiest_reveal_fits(language, maneuver):
    """Everyone is hit, loses temporary cards and narrates."""
    ids, cards, skill = list(CAST), MINOR_ARCANA[:4], Skill(NAME, 99, 3)
    hand = Hand(cards, MINOR_ARCANA[4:20])
    actors = []
    for place, id in enumerate(ids):
        own = maneuver if place % 2 else Maneuver.OFFENSIVE
        laid = cards[: 3 if own is Maneuver.DEFENSIVE else 4]
        play = Play(own, laid, ids[place - 1], skill, ConflictKind.FIREFIGHT, forced=True)
        actors.append(Actor(id, NOTE, hand=hand, play=play))
    round = maneuvers.resolve(Conflict(actors=tuple(actors)))
    told = tuple(Narration(id, NOTE, by_gm) for id in ids for by_gm in (False, True))
    scene = Scene(ID, Venue(Place(ID, ID), "", ""), Conflict(), {id: Seat(id) for id in ids})
    view = viewing.reveal(TABLE, scene, CAST, Chapter(round, told))
    assert round_render.reveal(words_in(language), view).fits
