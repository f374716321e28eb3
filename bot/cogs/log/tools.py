"""The game session, on the GM's screen."""

from bot.play.tools import Asking, Tool, Tools, command


def _is_running(asking: Asking) -> bool:
    """Asking for all of them has the screen follow the game sessions."""
    table = asking.table
    return bool(table.running_sessions()) and table.running_session() is not None


TOOLS = Tools(
    gm=[
        Tool(
            "start-session",
            lambda given: command("session start"),
            ready=lambda asking: not _is_running(asking),
            passing=True,
        ),
        Tool("end-session", lambda given: command("session end"), ready=_is_running, passing=True),
    ]
)
