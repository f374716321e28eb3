"""A message, as the blocks that it is made of from top to bottom."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, IntEnum, StrEnum, auto
from functools import cached_property
from hashlib import blake2b

from bot.text.faces import as_digits
from bot.text.markup import Markup, size
from bot.ui.controls import Control
from bot.ui.live import Live

MAX_TEXT = 4000
MAX_COMPONENTS = 40
MAX_VALUE = 100  # Of a choice, in UTF-16 units, which a name of 60 emoji exceeds.
MAX_CHOICES = 25
BUTTONS_A_ROW = 5


class Style(Enum):
    PLAIN = auto()
    PRIMARY = auto()
    SUCCESS = auto()
    DANGER = auto()


class Accent(IntEnum):
    """The stripe beside a message. It repeats what the text says, and never says it alone."""

    NEUTRAL = 0x8A8F98
    GOOD = 0x3B9AE1
    BAD = 0xE0762F
    REFUSED = 0xD9B44A
    CONFLICT = 0x8E6BC7
    MOSS = 0x4E8C6A
    WINE = 0xA8435A


@dataclass(frozen=True)
class Button:
    label: str
    control: Control
    style: Style = Style.PLAIN
    disabled: bool = False


@dataclass(frozen=True)
class Link:
    label: str
    url: str


@dataclass(frozen=True)
class Buttons:
    """Any number of buttons, in as many rows as they need."""

    buttons: Sequence[Button | Link]


@dataclass(frozen=True)
class Choice:
    label: str
    value: str
    description: str | None = None
    chosen: bool = False


@dataclass(frozen=True)
class Menu:
    """Left out of the message when it has no choices."""

    placeholder: str
    control: Control
    choices: Sequence[Choice]
    least: int = 1
    most: int = 1


@dataclass(frozen=True)
class Picture:
    """A PNG, drawn off the event loop, and described, only if it will be shown."""

    draw: Callable[[], bytes] = field(repr=False)
    alt: Callable[[], str] = field(repr=False)


@dataclass(frozen=True)
class Download:
    filename: str
    content: bytes = field(repr=False)


@dataclass(frozen=True)
class Divider:
    pass


Block = Markup | Buttons | Menu | Picture | Download | Divider


@dataclass(frozen=True)
class Message:
    """Empty blocks and None are left out. Only the users in `pings` are notified."""

    blocks: Sequence[Block | None] = field(repr=False)
    accent: Accent = Accent.NEUTRAL
    pings: Sequence[int] = ()
    # None for a message that will never change.
    live: Live | None = None
    # Plain text for the lock screen of whoever a new message summons. Never a secret.
    notification: str | None = None

    @property
    def has_pictures(self) -> bool:
        return any(isinstance(block, Picture) for block in self.blocks)

    @cached_property
    def digest(self) -> str:
        """Tells whether an edit would change anything. A picture only repeats the text."""
        drawn = self.accent, [block for block in self.blocks if block]
        return blake2b(repr(drawn).encode(errors="replace"), digest_size=8).hexdigest()

    def offers(self, control: Control) -> bool:
        rows = (block.buttons if isinstance(block, Buttons) else [block] for block in self.blocks)
        parts = (part for row in rows for part in row)
        return any(isinstance(part, Button | Menu) and part.control == control for part in parts)

    @property
    def fits(self) -> bool:
        """With its dice as digits, which they become before anything else is left out."""
        return sum(size(as_digits(b)) for b in self.blocks if isinstance(b, Markup)) <= MAX_TEXT


# In place of a message that has done its job: redrawing a message as this deletes it.
GONE = Message([])


def with_button(blocks: Sequence[Block | None], button: Button) -> list[Block | None]:
    """At the end of the last row of buttons, so that it seldom takes a row of its own."""
    for place, block in reversed([*enumerate(blocks)]):
        if isinstance(block, Buttons) and block.buttons:
            return [*blocks[:place], Buttons([*block.buttons, button]), *blocks[place + 1 :]]
    return [*blocks, Buttons([button])]


def first_that_fits(versions: Iterable[Message]) -> Message:
    """The fullest version that Discord will take, from versions with less and less detail."""
    for message in versions:
        if message.fits:
            break
    return message


@dataclass(frozen=True)
class Field:
    key: str
    label: str
    value: str = ""
    hint: str | None = None
    limit: int = 4000
    required: bool = True
    long: bool = False
    # Below the label. Unlike the hint, it stays when the field has text.
    help: str | None = None


class Among(StrEnum):
    USERS = "users"
    ROLES = "roles"


@dataclass(frozen=True)
class Pick:
    """A field whose answer is among a known few: radio buttons, checkboxes, or past ten a menu."""

    key: str
    label: str
    choices: Sequence[Choice]
    hint: str | None = None
    least: int = 1
    most: int = 1
    # Discord offers the server's own, and `choices` are just the ids that are picked already.
    among: Among | None = None


@dataclass(frozen=True)
class Form:
    """A dialog of one to five fields. Submitting it is a use of its control."""

    title: str
    control: Control
    fields: Sequence[Field | Pick]
