## Commands

cmd-sheet = sheet
    .about = Characters and their sheets
cmd-sheet-create = create
    .about = Make a character
    .name = What they are called
    .npc = GM: make an NPC, whose numbers only GMs see
    .count = GM: make this many numbered NPCs, up to 30
    .like = Copy this character's sheet
cmd-sheet-show = show
    .about = Open a sheet, and roll from it with a tap
cmd-sheet-use = use
    .about = Choose your active character
    .character = Who you play from now on
    .here = Only in this channel
cmd-sheet-list = list
    .about = List the characters that you can play
cmd-sheet-rename = rename
    .about = Give a character a new name
    .name = The new name
cmd-sheet-give = give
    .about = Hand a character over to another player
    .user = Who plays them from now on
cmd-sheet-delete = delete
    .about = Delete a character
cmd-sheet-export = export
    .about = Download a sheet as a file
cmd-party = party
    .about = See how everyone is doing
    .npcs = GM: see the NPCs instead, privately
    .live = Keep it up to date, with buttons for your sheet and your rolls
option-count = count
option-like = like
option-live = live
option-npc = npc
option-npcs = npcs
option-here = here

## Messages

sheet-form = A new character
    .name = Name
sheet-created =
    { $npc ->
        [yes] **{ $name }** is ready, as an NPC. Name them in a command's `character` option.
       *[no] **{ $name }** joins the story.
    }
    .next = Open the sheet to fill it in and to roll from it.
    .several = These NPCs are ready: { $names }.
    .like = The sheet is a copy of that of { $name }.
sheet-open = Open sheet
sheet-share = Show the table
sheet-player =
    { $npc ->
        [yes] NPC: only GMs see this sheet
       *[no] Played by { $player }
    }
sheet-used =
    { $here ->
        [yes] You now play **{ $name }** in this channel.
       *[no] You now play **{ $name }**.
    }
sheet-deleted = **{ $name }** is deleted. `/undo` with that name brings them back.
sheet-exported = Here is the sheet of **{ $name }**. `/sheet import` reads it back, on any server.
sheet-list = Characters
    .next = Switch with `/sheet use`.
sheet-listed = **{ $name }** · { $npc ->
        [yes] NPC
       *[no] { $player }
    }{ $active ->
        [yes] { " " }· active
       *[no] { "" }
    }
party =
    { $npcs ->
        [yes] The NPCs
       *[no] The party
    }
    .empty = Nobody has a character yet. Tap **My sheet** to make yours.
sheet-more-numbers = and { $count } more
sheet-back = Sheet
sheet-tab-roll = Roll
sheet-tab-more = More
sheet-tab-games = Add a game
sheet-new =
    { $own ->
        [yes] This sheet is blank. Pick a game to begin with.
       *[no] This sheet is still blank.
    }
sheet-empty =
    { $roll ->
        [yes] There is nothing to roll yet. Fill in the sheet first.
       *[no] Nothing here yet.
    }
sheet-cannot-roll =
    { $state_id ->
        [dead] The dead cannot roll.
       *[other] They cannot roll until they are conscious again.
    }
    .broken = The Broken cannot roll.
party-mine = My sheet
party-roster = All NPCs
    .menu = Roll for or harm…
party-who = Who are you playing? They become your active character.
    .menu = Your characters…

## The log

log-sheet-create = **{ $character }** was created.
log-sheet-use = **{ $character }** became the active character.
log-sheet-make-way = A player has named a character **{ $old_name }**. Your NPC of that name, whom they have not met, is now called **{ $character }**. They were not told.
log-sheet-rename = **{ $old_name }** is now called **{ $character }**.
log-sheet-give = **{ $character }** is now played by { $owner }{ $earlier ->
        [none] { "." }
       *[other] , in place of { $earlier }.
    }
log-sheet-delete = **{ $character }** was deleted.

## Refusals

error-name-taken = There is already a character called **{ $name }** at this table. Choose another name.
error-already-theirs = { $player } already plays **{ $name }**. Pick someone else.
error-give-secrets =
    { $npc ->
        [yes] **{ $name }** has hidden notes or counters. { $player } will be able to read them, and the whole table those that are not secret. Give the character anyway?
       *[no] **{ $name }** has hidden notes or counters. { $player } will be able to read them. Give the character anyway?
    }
    .offer = Give the character
error-sheet-count = I can make 1 to { $limit } characters at once, not { $count }. Give another `count`.
error-player-is-full = A player can have { $limit } characters at a table. Make room with `/sheet delete`.
error-sheets-too-large =
    { $npc ->
        [yes] The sheets of a table's NPCs
       *[no] A player's sheets, with those that they have given away,
    } may take { $limit } MiB in all. That room is full, so nothing was changed. Shorten some notes, or use `/sheet delete`.
error-player-gave-many = You have given away { $limit } characters who are still at this table. Ask a GM to make the next one, and to give it to you.
error-erase-deleted = There is no room to keep another deleted character for `/undo`. Erase { $count ->
        [one] the sheet of
       *[other] the { $count } sheets of
    } **{ $names }**, deleted earlier, for good?
    .offer = Erase for good
error-server-is-full = A table can have { $limit } characters. Make room with `/sheet delete`.
error-npc-is-private = That is an NPC, whose sheet only GMs see. Ask yours what you can tell.
error-no-party = Nobody has a character at this table yet. Be the first.
    .offer = Make a character
error-no-npcs = There are no NPCs yet. Make one with `/sheet create` and its `npc` option.
