"""What a button, menu or form means, written into its id so that it outlives a restart."""

from typing import Any, ClassVar

from bot.documents import Tagged, UnreadableDocument, load
from bot.ui.live import Live
from rules.errors import Refusal

_LARGEST_ID = 2**63 - 1


class Control(Tagged):
    """A frozen dataclass of ids, numbers, enums and flags: never a secret, never typed text.

    An id proves nothing. Its action checks the stored state and the clicker's authority again.
    A released control can gain fields at the end, with defaults.
    """

    # The codes of the refusals that offer this control. Their details fill in its fields.
    remedies: ClassVar[tuple[str, ...]] = ()

    @property
    def shown_on(self) -> Live | None:
        """What a message with this control shows, for one that the bot has lost track of."""
        return None

    @staticmethod
    def remedy_for(refusal: Refusal) -> "Control | None":
        if isinstance(refusal, Offer):
            return refusal.control
        for kind in Control.family().values():
            if refusal.code in kind.remedies:
                names = getattr(kind, "__match_args__", ())
                return load(kind, {name: refusal.details[name] for name in names})
        return None

    @property
    def custom_id(self) -> str:
        return ":".join([self.tag, *(_write(value) for value in vars(self).values())])

    @staticmethod
    def parse(custom_id: str) -> "Control":
        tag, *parts = custom_id.split(":")
        kind = Control.family().get(tag)
        names = getattr(kind, "__match_args__", ())
        if kind is None or len(parts) > len(names):
            raise Refusal("stale-control")
        try:
            control = load(
                kind, {name: part or None for name, part in zip(names, parts, strict=False)}
            )
        except UnreadableDocument:
            raise Refusal("stale-control") from None
        if any(isinstance(n, int) and abs(n) > _LARGEST_ID for n in vars(control).values()):
            raise Refusal("stale-control")
        return control


class TableControl(Control):
    """A control that also works in a DM, which is at no table."""

    table_id: int


def _write(value: Any) -> str:
    if isinstance(value, bool):
        return str(int(value))
    return "" if value is None else str(value)


class Offer(Refusal):
    """A refusal with the way forward on a button, labelled by the message's `.offer`."""

    def __init__(self, code: str, control: Control, /, **details: object) -> None:
        super().__init__(code, **details)
        self.control = control


class Question(Offer):
    """Asked before something that cannot be taken back. Its control confirms, and Cancel does not.

    The control must name the state that was asked about, so that a late tap does nothing.
    """


class Dismiss(Control, tag="dismiss"):
    pass


class Confirm(TableControl, tag="confirm"):
    """Answers a question of bot/play/core/confirmations.py with one of its choices."""

    question: int
    choice: int


class TryAgain(TableControl, tag="try-again"):
    """Reopens a form that was refused, with what had been typed."""

    form: int
