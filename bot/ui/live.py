"""What a message shows, for as long as that can change."""

from typing import ClassVar

from bot.documents import Tagged


class Live(Tagged):
    """A frozen dataclass of ids, from which a message can be drawn again."""

    # The message shows whichever table its channel is at, and moves with the channel.
    goes_with_channel: ClassVar[bool] = False

    # Its one id is a record's, which every other table finds missing.
    names_record: ClassVar[bool] = False

    # Of a channel's public messages that show this, all but the newest are deleted.
    single: ClassVar[bool] = False

    # A public message is deleted once what it shows is gone or secret. Others then say so.
    vanishes: ClassVar[bool] = False

    def in_place_of(self, shown: "Live") -> "Live":
        """What to draw when a control asks for this on a message that shows something else."""
        return self


class Panel(Live):
    """A board or a panel, which people keep coming back to. Its edits go before all others."""

    @staticmethod
    def tags() -> list[str]:
        return [tag for tag, kind in Live.family().items() if issubclass(kind, Panel)]
