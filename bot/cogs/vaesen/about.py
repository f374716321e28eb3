"""Who a character is: the notes that make up About, on their tab and as a form's fields."""

from collections.abc import Mapping

from bot.cogs.vaesen import passages
from bot.cogs.vaesen.passages import Paste
from bot.play.sheets import notes
from bot.play.sheets.notes import Aspect, Note
from bot.play.sheets.sheet import Standing
from bot.text.markup import Markup, bold, join, shorten, size
from bot.text.typed import one_line
from bot.text.words import Words
from bot.ui.message import Block, Field
from storage.characters import Character

# A form has five fields, so two of them hold two aspects. Each is named by its first.
_FIELDS = {
    Aspect.ARCHETYPE: Aspect.AGE,
    Aspect.MOTIVATION: None,
    Aspect.TRAUMA: None,
    Aspect.DARK_SECRET: None,
    Aspect.RELATIONSHIPS: Aspect.MEMENTO,
}
_LONGEST_FIELD = 4000
_ON_THE_TAB = 600


def text(character: Character, aspect: Aspect) -> str | None:
    """It may be a secret: `notes.find` gives the whole note."""
    note = notes.find(character, aspect)
    return note.text if note and note.text else None


def told(words: Words, note: Note, room: int) -> Markup:
    aspect = notes.aspect_of(note.title)
    title = bold(words.name(aspect) if aspect else note.title)
    head = join(" · ", [title, words("kept-secret") if note.secret else None])
    rows = filter(None, map(one_line, note.text.splitlines()))
    return join(": ", [head, shorten(" · ".join(rows), room)])


def render_entries(words: Words, standing: Standing, controlled: bool) -> list[list[Block]]:
    """The tab of notes has the whole of a long one."""
    found = filter(None, (notes.find(standing.character, aspect) for aspect in Aspect))
    return [[told(words, note, _ON_THE_TAB)] for note in found if controlled or not note.secret]


def fields(words: Words, character: Character) -> list[Field]:
    def field(first: Aspect, second: Aspect | None) -> Field:
        label = words.name(first)
        if second:
            label = words.plain("vaesen-about.both", first=first, second=second)
        note = notes.find(character, first)
        is_secret = note.secret if note else first.starts_secret
        hint = f"vaesen-about.{first}"
        return Field(
            first.value,
            label,
            _shown(words, character, first, second),
            words.plain(hint) if words.has(hint) else None,
            _LONGEST_FIELD,
            required=False,
            long=True,
            help=words.plain("vaesen-about.secret") if is_secret else None,
        )

    return [field(first, second) for first, second in _FIELDS.items()]


def altered(
    words: Words, character: Character, submitted: Mapping[str, str], shown: Mapping[str, str]
) -> Paste:
    """What was left as it was is not written again, since its note may have changed since."""
    found = Paste()
    for first, second in _FIELDS.items():
        before, now = shown.get(first, ""), submitted.get(first)
        if now is None or now.strip() == before.strip():
            continue
        # A line that a note has already stays in it, whatever it looks like.
        prose = [line for each in (first, second) if each for line in _lines(character, each)]
        old = passages.read(words, before, character, first, prose).about
        new = passages.read(words, now, character, first, prose)
        if new == Paste() and now.strip() and ":" not in now:  # `Combat` is also a heading.
            new.about = {first: now}
        emptied = {aspect: "" for aspect in old if aspect not in new.about}
        new.about = emptied | {a: said for a, said in new.about.items() if said != old.get(a)}
        doubt_overwriting(new, character, first, second)
        found.add(new)
    return found


def doubt_overwriting(typed: Paste, character: Character, *own: Aspect | None) -> None:
    """A field replaces a text that is not its `own` only after a tap on Save."""
    typed.doubts.unsure += [
        said
        for aspect, said in typed.about.items()
        if aspect not in own and text(character, aspect) not in {None, said}
    ]


def _lines(character: Character, aspect: Aspect) -> list[str]:
    return [line for line in (text(character, aspect) or "").splitlines() if " " in line]


def _shown(words: Words, character: Character, first: Aspect, second: Aspect | None) -> str:
    one, other = text(character, first) or "", (second and text(character, second)) or ""
    if second is None:
        return one
    if second is Aspect.AGE and (other.isdigit() or not (other or one[-1:].isdigit())):
        return ", ".join(filter(None, [one, other]))
    both = f"{words.name(first)}: {one}\n{words.name(second)}: {other}"
    return both if size(both) <= _LONGEST_FIELD else one
