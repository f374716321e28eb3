"""Undo as a button. It shows the change first, since a tap is easier to make than a command."""

from bot.cogs.undo import actions, lookup, stacks
from bot.cogs.undo.model import Candidate, UndoChange, UndoView, WhichView
from bot.play.core.confirmations import confirm
from bot.play.core.table import Table
from bot.play.sheets import characters
from bot.play.tools import Asking, Tool, Tools
from bot.ui.controls import Control
from rules.secrecy import Seen
from storage import conflicts, log
from storage.characters import Character


class AskUndo(Control, tag="undo-ask"):
    """With no character, it means what a bare /undo would."""

    character: int | None


def ask(table: Table, character_id: int | None) -> Seen[UndoView] | WhichView:
    if character_id is not None:
        meant = characters.acting(table, character_id)
    elif change := lookup.table_change(table, None, False, undone=False):
        [edit, *_] = (undo.record for _, undo in change.entries if undo.record)
        title = (edit.new or edit.old or {})["title"]
        confirm(table, "undo-on-table", title=title, change=change.id)
        return actions.undo(table, None, True)
    elif isinstance(found := lookup.unnamed(table), WhichView):
        return found
    else:
        meant = found
    if (top := _undoable(table, meant)) is None:
        return actions.undo(table, meant.name, False)  # Its refusal says why.
    told = stacks.own_telling(table, top)
    return WhichView([Candidate(UndoChange(meant.id, top.id), meant.name, told)], None)


def _undoable(table: Table, character: Character) -> stacks.Change | None:
    top = stacks.find(table, stacks.to_undo(table, character.id))
    is_free = conflicts.of_character(table.db, table.id, character.id) is None
    return top if top and is_free and stacks.may_toggle(table, top) else None


def _has_change(asking: Asking) -> bool:
    table = asking.table
    if asking.holder is None:
        return bool(asking.cast or log.last_by(table.db, table.id, table.user_id))
    return _undoable(table, asking.holder) is not None


_UNDO = Tool("undo", lambda given: AskUndo(given.character_id or None), ready=_has_change)
TOOLS = Tools(gm=[_UNDO], player=[_UNDO])
