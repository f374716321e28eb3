"""Who a character is: the notes that make up About."""

from bot.play.sheets import notes
from bot.play.sheets.notes import Aspect
from storage.characters import Character


def text(character: Character, aspect: Aspect) -> str | None:
    """It may be a secret: `notes.find` gives the whole note."""
    note = notes.find(character, aspect)
    return note.text if note and note.text else None
