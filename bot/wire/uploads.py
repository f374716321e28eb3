"""Files that users attach to a command. None is parsed in the bot's own process."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

import discord

from bot.wire import confinement
from bot.wire.failures import UNREACHABLE
from bot.wire.request import Request
from rules.errors import Refusal

P = ParamSpec("P")
T = TypeVar("T")

MAX_UPLOAD_MIB = 2
_DOWNLOAD_SECONDS = 20


async def read(
    request: Request,
    file: discord.Attachment,
    reader: Callable[Concatenate[bytes, P], T],
    *args: P.args,
    **kwargs: P.kwargs,
) -> T:
    """What `reader` makes of the file's bytes, within the limits of `confinement`."""
    if file.size > MAX_UPLOAD_MIB * 2**20:
        raise Refusal("file-too-large", limit=MAX_UPLOAD_MIB)
    async with request.client.admission.uploads.place(request.server_id, request.asker.user_id):
        try:
            async with asyncio.timeout(_DOWNLOAD_SECONDS):
                data = await file.read()
        except (discord.HTTPException, *UNREACHABLE):
            raise Refusal("file-unavailable") from None
        return await confinement.run(partial(reader, data, *args, **kwargs))
