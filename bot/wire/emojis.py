"""Giving the application its emojis, and learning their ids.

Discord's own list is the only record, so a restart goes on where the last start stopped. An older
drawing is never deleted, since old messages still show it.
"""

import asyncio
import logging

import discord

from bot.pictures import faces
from bot.wire.failures import UNREACHABLE

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 10
# Also how soon an emoji that the host has deleted is given again.
CHECK_EVERY_SECONDS = 3600


class ApplicationEmojis:
    def __init__(self, client: discord.Client, *, uploads: bool) -> None:
        """Of a bot's processes one `uploads`, and the others wait for its emojis to appear."""
        self._client, self._uploads = client, uploads
        self.known: dict[str, str] = {}

    async def keep(self) -> None:
        wait = FIRST_RETRY_SECONDS
        while True:
            before = len(self.known)
            try:
                await self._complete()
                is_whole = len(self.known) == len(faces.FACES)
            except (discord.HTTPException, *UNREACHABLE) as error:
                log.warning("Not every emoji is there yet, so some dice may be digits: %s", error)
                is_whole = False
            if is_whole or len(self.known) > before:
                wait = FIRST_RETRY_SECONDS
            await asyncio.sleep(CHECK_EVERY_SECONDS if is_whole else wait)
            wait = min(2 * wait, CHECK_EVERY_SECONDS)

    async def _complete(self) -> None:
        listed = sorted(await self._client.fetch_application_emojis(), key=lambda emoji: emoji.id)
        newest = {faces.key_of(emoji.name): str(emoji) for emoji in listed}
        self.known = {key: newest[key] for key in faces.FACES if key in newest}
        by_name = {emoji.name: emoji for emoji in listed}
        for key in faces.FACES if self._uploads else ():
            drawing = await asyncio.to_thread(faces.draw, key)
            # discord.py waits out a 429 by itself, several times, before it raises.
            emoji = by_name.get(drawing.name) or await self._client.create_application_emoji(
                name=drawing.name, image=drawing.png
            )
            self.known[key] = str(emoji)
