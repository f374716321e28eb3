"""Telling Discord's bad moments from our own mistakes."""

import aiohttp
import discord

UNREACHABLE = (aiohttp.ClientError, OSError)

EXPIRED = 10062
ALREADY_ANSWERED = 40060
UNKNOWN_CHANNEL = 10003
UNKNOWN_SERVER = 10004
UNKNOWN_MESSAGE = 10008
MISSING_ACCESS = 50001
THREAD_ARCHIVED = 50083
BLOCKED_BY_AUTOMOD = 200000
_ANOTHER_AUTHOR = 50005
_OPENING_DMS_TOO_FAST = 40003
_UPLOADS_LIMITED, _TOO_LARGE = 400001, 40005


def will_pass(error: Exception) -> bool:
    """Whether the same call can succeed later. A 401 can, once the host has a new token."""
    if isinstance(error, discord.HTTPException):
        busy = error.status == 429 or error.code == _OPENING_DMS_TOO_FAST
        return busy or error.status == 401 or error.status >= 500
    return isinstance(error, UNREACHABLE)


def is_shut(error: discord.HTTPException) -> bool:
    """Whether a channel takes no edits until it is reopened, or a permission is given back."""
    return error.code == THREAD_ARCHIVED or (error.status == 403 and error.code != _ANOTHER_AUTHOR)


def is_upload_refused(error: Exception) -> bool:
    return isinstance(error, discord.HTTPException) and error.code in {_UPLOADS_LIMITED, _TOO_LARGE}


def may_be_a_picture(error: discord.HTTPException) -> bool:
    """Discord is known to answer a sound edit that adds a picture as if it were malformed."""
    return is_upload_refused(error) or (error.status == 400 and error.code != THREAD_ARCHIVED)
