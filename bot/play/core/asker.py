"""Who is asking, and from where, as plain ids."""

from dataclasses import dataclass

from bot.text.words import Language

NOBODY = 0


@dataclass(frozen=True)
class Place:
    """A channel or a thread. `home_id` is the channel itself, or the one that the thread is in."""

    channel_id: int
    home_id: int
    # A private thread, which not everyone who sees its channel can see.
    private: bool = False


NOWHERE = Place(0, 0)


@dataclass(frozen=True)
class Asker:
    """With the defaults, the bot acting by itself."""

    user_id: int = NOBODY
    language: Language = Language.ENGLISH
    place: Place = NOWHERE
    role_ids: frozenset[int] = frozenset()
    manages_server: bool = False
    # Or in a server where the bot is only a guest, which has no table either.
    in_dm: bool = False
    # The category of their place: 0 for none, and None if Discord has yet to tell.
    category_id: int | None = 0
