## Commands

cmd-undo = undo
    .about = Take back the last change to a sheet, or bring back a deleted character

## Messages

undo-deleted = { $name } (deleted)
undo-taken-back = What was taken back:
undo-aside = Not everyone here saw that change, so only you are told what it was:
undo-dice-stand = Only the sheet is put back. The dice stand as they fell.
undo-lost-name = Another character is called { $name } now. `/sheet rename` changes a name.

## The log

log-sheet-undo =
    { $restored ->
        [yes] **{ $character }** is back, with the sheet as it was.
       *[no] The last change to **{ $character }** is undone.
    }

## Refusals

error-nothing-to-undo = **{ $name }** has no change left to undo. To undo someone else's, name them.
error-undo-needs-gm = The last change to **{ $name }** came from play or from someone else, so only a GM can undo it. Ask yours.
error-undo-whose = I do not know whose change you mean. Name a character: the list has the deleted ones too.
