"""An attempt at a command or control, and whose it is to use.

`who` may do it, and is seen to succeed, so that nobody else's refusal is for a wrong option.
"""

from dataclasses import dataclass, field

GM = ("gm",)
ALICE = ("alice", "gm")
HER_HAND = ("alice", "alice by DM")
HER_ACTOR = (*ALICE, "alice by DM")
MEMBERS = ("bob", "alice", "gm", "stranger")
ANYONE = (*MEMBERS, "foreigner", "alice by DM", "bob by DM", "gm by DM", "foreigner by DM")


@dataclass(frozen=True)
class Attempt:
    """A command and its options, or a control's tag and the fields of its id."""

    name: str
    who: tuple[str, ...]
    options: dict = field(default_factory=dict)
    parts: tuple | None = None
    values: list[str] | None = None
    form: dict[str, str] | None = None
    from_command: bool = False  # A form that no message's button opened.
    room: str = "table"
    # Others' rows that those allowed may change, by table and id.
    shares: tuple[tuple[str, int], ...] = ()
    # By the rules it shows cards, dice or a state that depend on a secret.
    reveals: bool = False
    # It asks first, and the question is confirmed.
    asks: bool = False

    def __str__(self):
        return self.custom_id if self.is_control else f"/{self.name} {self.options}"

    @property
    def is_control(self):
        return self.parts is not None

    @property
    def custom_id(self):
        return ":".join(map(str, [self.name, *self.parts]))


def command(who, name, /, **options):
    return Attempt(name, who, options)


def control(who, tag, *parts, **more):
    return Attempt(tag, who, parts=parts, **more)


def on_a_sheet(name, /, **options):
    """A player's own, and the same for an NPC."""
    yield command(ALICE, name, character="Astrid", **options)
    secret = {k: v.replace("Own", "Zq") if isinstance(v, str) else v for k, v in options.items()}
    yield command(GM, name, character="Troll", **secret)
