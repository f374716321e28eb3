"""New characters, deleted ones and lists as messages."""

from bot.cogs.sheets.sheet import model
from bot.play.sheets.characters import OpenSheet
from bot.text.markup import bold, heading, lines, mention, small
from bot.text.typed import MAX_NAME
from bot.text.words import Words
from bot.ui.message import Button, Buttons, Field, Form, Message
from bot.ui.pages import pager


def name_form(words: Words) -> Form:
    field = Field("name", words.plain("sheet-form.name"), limit=MAX_NAME)
    return Form(words.plain("sheet-form"), model.NameCharacter(), [field])


def created(words: Words, made: model.Made) -> Message:
    first, *others = made.characters
    if others:
        text = words("sheet-created.several", names=[bold(each.name) for each in made.characters])
        button = Button(words.plain("party-roster"), model.TurnParty(0, npcs=True))
    else:
        text = words("sheet-created", name=first.name, npc=first.npc)
        button = Button(words.plain("sheet-open"), OpenSheet(first.id))
    after = (
        words("sheet-created.like", name=made.like) if made.like else words("sheet-created.next")
    )
    ways_in = [game.begin(words, first.id) for game in made.games if game.begin]
    return Message([text if ways_in else lines(text, small(after)), Buttons([*ways_in, button])])


def deleted(words: Words, character: model.Named) -> Message:
    return Message(
        [words("sheet-deleted", name=character.name)], live=model.LiveDeletion(character.id)
    )


def listing(words: Words, view: model.ListView) -> Message:
    rows = [
        words("sheet-listed", name=c.name, npc=c.npc, player=mention(c.owner_id), active=c.active)
        for c in view.characters
    ]
    return Message(
        [
            lines(heading(words("sheet-list")), *rows, small(words("sheet-list.next"))),
            pager(words, view.page, view.pages, model.TurnList),
        ]
    )
