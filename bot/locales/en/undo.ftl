## Commands

cmd-undo = undo
    .about = Take back the last change to a sheet, or bring back a deleted character
    .table = Your last change to the table's notes, counters or headquarters
cmd-redo = redo
    .about = Put back what was last undone
    .table = Your last change to the table's notes, counters or headquarters

## Messages

undo-deleted = { $name } (deleted)
undo-what = What was taken back:
undo-aside = Not everyone here saw that change, so only you are told what it was:
undo-dice-stand = Only the sheet is put back. The dice stand as they fell.
undo-lost-name = Another character is called { $name } now. `/sheet rename` changes a name.
redo-what = What was put back:
undo-next = `/redo` puts it back.
undo-more = The log has the rest.
undo-beyond-reach = `/undo` cannot take back the last thing that you did:
undo-which =
    { $count ->
        [one] Is this the change that you mean?
       *[other] Which change do you mean?
    }
    .pick = Undo for { $name }

## The log

log-sheet-undo =
    { $restored ->
        [yes] **{ $character }** is back, with the sheet as it was.
       *[no] { $deleted ->
            [yes] **{ $character }** is deleted.
           *[no] The last change to **{ $character }** is undone.
        }
    }
log-table-undo =
    The table · { $restored ->
        [yes] “{ $title }” is back.
       *[no] { $deleted ->
            [yes] “{ $title }” is deleted.
           *[no] { $redone ->
                [yes] The change to “{ $title }” is redone.
               *[no] The last change to “{ $title }” is undone.
            }
        }
    }
    .untitled =
        The table · { $redone ->
            [yes] The change is redone.
           *[no] The last change is undone.
        }
log-sheet-redo =
    { $restored ->
        [yes] **{ $character }** is back, with the sheet as it was.
       *[no] { $deleted ->
            [yes] **{ $character }** is deleted again.
           *[no] The change to **{ $character }** is redone.
        }
    }

## Refusals

error-nothing-to-undo = **{ $name }** has no change left to undo. To undo someone else's, name them.
error-undo-needs-gm = The last change to **{ $name }** came from play or from someone else, so only a GM can undo it. Ask yours.
error-undo-play =
    `/undo` cannot take back the last thing that you did. Dice and cards stand as they fell{ $gm ->
        [yes] ; to undo harm, name whoever took it.
       *[no] , and only a GM can undo harm or a cost.
    }
error-undo-whose = I do not know whose change you mean. Name a character: the list has the deleted ones too.
error-undo-given-away = **{ $name }** is someone else's now. Ask them to `/sheet give` the character back, or a GM to `/undo` it.
error-undo-moved-on = That is no longer the last change to **{ $name }**, so nothing was undone. Try `/undo` again.
error-undo-changed-since = That change was also to **{ $name }**, whose sheet has changed again since. First `/undo` with that name.
error-table-nothing-to-turn =
    You have no change to the table's notes, counters or headquarters left to { $redo ->
        [yes] redo
       *[no] undo
    }. One that has been changed again since stays as it is.
error-nothing-to-redo = **{ $name }** has nothing to redo. What is undone can be redone until the sheet's next change.
error-redo-needs-gm = What was undone for **{ $name }** came from play or from someone else, so only a GM can redo it. Ask yours.
error-redo-whose = You have undone nothing here. To redo what someone else undid, name the character.
error-only-gm-revives = **{ $name }** is dead, and only a GM can change that. Ask yours.
