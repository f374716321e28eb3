"""The host's log, which at no level holds a token or a hand."""

import logging
import re

import discord

from bot.host.settings import Settings

_OUR_PACKAGES = "bot", "rules", "storage"
# An HTTP error may quote its address, and an interaction's holds a token.
_TOKEN_IN_ADDRESS = r"(?<=/interactions/)\d+/[\w.-]+|(?<=/webhooks/)\d+/[\w.-]+"


class Redacting(logging.Formatter):
    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = re.compile(_TOKEN_IN_ADDRESS + (f"|{re.escape(token)}" if token else ""))

    def format(self, record: logging.LogRecord) -> str:
        return self._secrets.sub("[secret]", super().format(record))


def start(settings: Settings) -> None:
    token = settings.discord_token
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(token.get_secret_value() if token else None))
    level = logging.getLevelNamesMapping()[settings.log_level]
    # At DEBUG libraries log whole payloads, so only our own code goes that low.
    logging.basicConfig(level=max(level, logging.INFO), handlers=[handler])
    for package in _OUR_PACKAGES:
        logging.getLogger(package).setLevel(level)
    for chatty in "alembic", "discord.client":
        logging.getLogger(chatty).setLevel(max(level, logging.WARNING))
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
