"""Files that users attach to a command."""

import discord

from bot.wire.failures import UNREACHABLE
from rules.errors import Refusal

MAX_UPLOAD_MIB = 2


async def read_bytes(file: discord.Attachment) -> bytes:
    if file.size > MAX_UPLOAD_MIB * 2**20:
        raise Refusal("file-too-large", limit=MAX_UPLOAD_MIB)
    try:
        return await file.read()
    except (discord.HTTPException, *UNREACHABLE):
        raise Refusal("file-unavailable") from None
