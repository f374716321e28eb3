"""The game's dice in a message."""

from bot.text.faces import row
from bot.text.markup import Markup, bold, join, struck
from rules.d10.roll import Attempt, Die


def thrown(attempt: Attempt) -> Markup:
    return row(" ".join(map(_keys, attempt.dice)), join(" · ", map(_digits, attempt.dice)))


def _keys(die: Die) -> str:
    dropped = (f"d10_{face}_dropped" for face in die.faces[die.kept :])
    return "+".join([*(f"d10_{face}" for face in die.counted), *dropped])


def _digits(die: Die) -> Markup:
    """Kept faces are bold and dropped ones struck out. A chain reads 10+7."""
    kept, dropped = ("+".join(map(str, part)) for part in (die.counted, die.faces[die.kept :]))
    return join("+", [bold(kept) if kept else None, struck(dropped) if dropped else None])
