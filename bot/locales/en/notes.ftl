## Commands

cmd-note = note
    .about = Notes on a character or the table
cmd-note-set = set
    .about = Write a note: a motivation, a dark secret, a clue
    .text = What it says. Leave it out to write several lines in a form
cmd-note-show = show
    .about = Read a note, or list yours and the table's
cmd-note-delete = delete
    .about = Delete a note
option-title = title
    .about = The note's title
option-text = text

## Messages

sheet-tab-notes = Notes
note-tables = The table's notes
note-none = There are none yet.
note-read = Read
note-add = Add a note
    .to = Add to { $name }
    .table = Add to the table
note-reveal =
    { $secret ->
        [yes] Reveal
       *[no] Show the table
    }
note-form = Note
    .title = Title
    .text = Text
note-given = { $name } has been given a secret note.
    .told = { $player } is told that there is a note: by DM, or else with a ping that others can see.
note-replaced = Before this, **{ $title }** said:
note-deleted = **{ $title }** is deleted from the notes of **{ $name }**. `/undo` brings it back.
    .table = The table's note **{ $title }** is deleted. `/undo` brings it back.

## The log

log-note-set =
    { $character ->
        [none] The table
       *[other] **{ $character }**
    } · The note “{ $title }” was written.{ $secret ->
        [yes] {" "}It is secret.
       *[no] {""}
    }
log-note-reveal =
    { $character ->
        [none] The table
       *[other] **{ $character }**
    } · The note “{ $title }” was revealed.
log-note-delete =
    { $character ->
        [none] The table
       *[other] **{ $character }**
    } · The note “{ $title }” was deleted.
error-note-reveal = Post **{ $title }** for everyone in this channel? “{ $text }”
    .offer = Post it
error-note-not-given = That note is for someone else. `/note show` lists your own.
