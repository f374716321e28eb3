"""One user's own side of a conflict."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.tarot.conflict import render as conflict_render
from bot.cogs.tarot.hand.model import LiveHand, MyHand
from bot.cogs.tarot.hand.picker import Picker
from bot.cogs.tarot.round.render import latest, recaps
from bot.cogs.tarot.scene import Venue
from bot.cogs.tarot.verdict import render as verdict_render
from bot.cogs.tarot.views import ActorState, HandView, LockedView
from bot.cogs.tarot.wording import channel_link, my_hand, venue_name
from bot.text.markup import lines, small
from bot.text.words import Words
from bot.ui.live import Live
from bot.ui.message import MAX_CHOICES, Accent, Block, Button, Buttons, Message, first_that_fits
from rules.tarot.conflict import ConflictPhase, Maneuver


def hand(words: Words, view: HandView, outdated: bool = False) -> Message:
    public = view.board
    link = channel_link(words, public)
    live = None if public.ended else LiveHand(public.conflict_id, public.round)
    bodies: list[list[Block | None]]
    if picker := view.picker:
        revision = picker.revision if outdated else None
        live = LiveHand(public.conflict_id, public.round, picker.actor.id, revision)
        return Message(Picker(words, public, picker).blocks(outdated), Accent.CONFLICT, live=live)
    if public.phase is ConflictPhase.FIGHTING:
        bodies = [[words("conflict-no-cards"), Buttons([link])]]
    else:
        answers = conflict_render.buttons(words, public) if view.owes_answer else None
        row = Buttons([*(answers.buttons if answers else ()), link])
        bodies = [[text, row] for text in verdict_render.verdicts(words, public)]
    where = small(venue_name(public.venue))
    return first_that_fits(
        Message([lines(where, top), *body], Accent.CONFLICT, live=live)
        for top in latest(words, public, view.last)
        for body in bodies
    )


def dealt(words: Words, view: HandView) -> Message:
    """The hand as a DM, which says on a lock screen why it has come."""
    public, picker = view.board, view.picker
    if picker:
        key = "lay" if picker.actor.state is ActorState.LAYING else "hand"
        why = words.plain(f"conflict-notify.{key}", names=picker.actor.name, round=public.round)
    elif public.phase is ConflictPhase.FIGHTING:
        why = words.plain("conflict-no-cards")
    else:
        why = verdict_render.headline(words, public)
    return replace(hand(words, view), notification=f"{why} ({venue_name(public.venue)})")


def removed(words: Words, name: str, venue: Venue) -> Message:
    where = venue_name(venue)
    text = lines(small(where), words("conflict-removed", name=name))
    notification = f"{words.plain('conflict-removed', name=name)} ({where})"
    return Message([text], Accent.CONFLICT, notification=notification)


def locked(words: Words, view: LockedView, live: Live | None = None) -> Message:
    board = view.board
    key = "conflict-last-lock" if view.was_last else "conflict-round-revealed"
    where, over = small(venue_name(board.venue)), words(key, round=view.round)
    hand = my_hand(words, board.table_id, board.venue.place.channel_id)
    row = Buttons([hand, channel_link(words, board)])
    return first_that_fits(
        Message([lines(where, over, recap), row], Accent.CONFLICT, live=live)
        for recap in recaps(words, view.reveal, brief=True)
    )


def rules(words: Words) -> Message:
    told = (words(f"conflict-help.{key}") for key in ("value", *Maneuver))
    return Message([lines(*told)], Accent.CONFLICT)


def which_conflict(words: Words, venues: Sequence[tuple[int, Venue]]) -> Message:
    choices = [
        Button(venue_name(venue), MyHand(table_id, venue.place.channel_id))
        for table_id, venue in venues[-MAX_CHOICES:]
    ]
    return Message([words("conflict-which-conflict"), Buttons(choices)])
