## Commands

cmd-table = table
    .about = Tables, their GMs and their settings
cmd-table-gm = gm
    .about = Name, remove or list the GMs (needs Manage Server)
    .user = A person who is a GM
    .role = A role whose holders are GMs
    .remove = Remove them instead
cmd-table-settings = settings
    .about = GM: see or change the table's settings
    .language = The language of what everyone sees
    .pictures = Show dice as emojis, and cards and charts as pictures
    .explosions = d10 game: what the reroll of a 10 counts as
    .cards = Tarot: lay extra cards in secret, or face up once the values are known
    .npc_dice = Show players an NPC's dice, and not only its result
    .games = The games that this table plays, such as Vaesen, tarot
    .pace = Play by post: how long anything waits before play goes on, such as 1d, or off
cmd-table-open = open
    .about = Make this category, or channel, a table of its own (needs Manage Server)
    .name = A new table's name, or a closed one's to reopen it
cmd-table-close = close
    .about = Close this table, keeping all that it holds (needs Manage Server)
cmd-table-list = list
    .about = See this server's tables
cmd-sheet-move = move
    .about = Take a character to another table on this server
    .character = Who moves
    .table = The table to move to
option-games = games
option-table = table
    .about = It belongs to the table, and not to a character
game-vaesen = Vaesen
    .also = Vaesen
game-d10 = The d10 game
    .also = d10
game-tarot = Tarot conflicts
    .also = tarot
game-all = all
option-cards = cards
option-npc_dice = npc_dice
option-pace = pace
card-play-sealed = Sealed
card-play-open = Open
option-role = role
option-language = language
option-pictures = pictures
option-explosions = explosions
explosions-same-die = Added to the same die
explosions-extra-die = An extra die to keep

## Messages

table-gms = The GMs here: { $gms }
    .nobody = No GM is named, so everyone with Manage Server is one.
    .reset = Remove them all
    .not-you = **You are not one of them**, so you cannot see NPCs or act for players. You can still name GMs and use `/table settings`.
    .me = Name me too
table-settings = The table's settings
table-setting-games = Games
    .value = { $value }
table-setting-language = Language
    .value = { $value }
table-setting-pictures = Pictures
    .value =
        { $value ->
            [yes] on
           *[no] off
        }
table-setting-explosions = The reroll of a 10
    .value = { $value }
table-setting-cards = Tarot cards
    .value = { $value }
table-setting-npc_dice = An NPC's dice
    .value =
        { $value ->
            [yes] shown
           *[no] hidden
        }
table-setting-pace = Pace
    .value =
        { $value ->
            [none] off
           *[other] { $value }
        }
table-pace-off = off no none 0
error-bad-pace = I cannot use “{ $typed }” as a pace. Give 1 minute to { $days } days, such as `8h` or `2d`, or `off`.
table-setup = Set up the table
    .users = GMs
    .roles = Roles whose holders are GMs
    .hint = If nobody is named, everyone with Manage Server is a GM
table-main = Main table
    .also = main
table-opened = { $where } is now the table **{ $name }**, with its own GMs, characters, settings and log.
    .next = Make a character with `/sheet create`, or bring yours with `/sheet move`.
    .again = The table **{ $name }** is now played in { $where }, with everything that it had.
table-closed = The table **{ $name }** is closed, and its channels belong to the main table. `/table open` with its name brings everything back.
table-list = This server's tables
    .rest = every other channel
    .closed = closed
    .here = you are here
    .next = `/table open` makes a category a table, or reopens a closed one.
sheet-moved = **{ $name }** has moved to the table **{ $table }**.
    .main = **{ $name }** has moved to the main table.

## The log

log-table-gm =
    { $removed ->
        [yes] { $who } is no longer a GM.
       *[no] { $who } was named GM.
    }
log-table-settings = The table's settings were changed.
    .change = { $setting }: { $before } → **{ $after }**
log-table-open = The table was opened.
log-table-close = The table was closed.
log-sheet-move =
    { $arrived ->
        [yes] **{ $character }** came from another table.
       *[no] **{ $character }** moved to another table.
    }

## Refusals

error-manage-server-only = Naming GMs needs the Manage Server permission. Ask someone who has it.
error-no-gm-named = Say which user or role to remove.
error-not-a-named-gm = They are not among the named GMs. `/table gm` alone lists who is.
error-too-many-gms = A table can name { $limit } GMs. Put them in a role, and name the role.
error-other-table = That belongs to another table than this channel's. Run the command again here, or see `/table list`.
error-unknown-game = No game here is called “{ $typed }”. Choose among: { $games }.
error-tables-need-manager = Opening or closing a table needs the Manage Server permission. Ask someone who has it.
error-table-already = This channel is already at the table **{ $name }**. Open another in a different category, or first use `/table close`.
error-table-is-main = “{ $name }” means the server's main table. Give this one another name.
error-table-elsewhere = The table **{ $name }** is open in { $where }. Move it here, with all that it holds? For a new table, give another name.
    .offer = Move it here
error-too-many-tables = A server can have { $limit } open tables. Use `/table close` at one of them first.
error-table-not-opened = This channel is at the main table, which is always open. `/table list` shows the others.
error-table-close = Close the table **{ $name }**? Its channels go back to the main table. Its characters, notes and log are kept, and return when you `/table open` it again.
    .offer = Close the table
error-table-in-conflict = A conflict is under way in { $where }. Finish it first, or use `/conflict end` there.
error-table-is-busy = Something is under way in { $where }: a fight, a conflict, a face-down question or a call with a deadline. Finish it first. `/fight end` ends a fight, and **Reveal now** a question.
error-unknown-table = No table on this server is called “{ $typed }”. Pick one from the list as you type.
error-table-is-closed = The table **{ $name }** is closed. Someone with Manage Server can reopen it with `/table open`.
error-already-at-table = **{ $name }** is already at that table.
error-move-settles = **{ $name }** still owes the cost of a roll or harm, or is in an open attack. A move settles what they owe and calls attacks off, and cannot be undone.
    .offer = Settle and move
error-move-name-taken = That table already has a character called **{ $name }**. Use `/sheet rename` first.
error-move-npc = **{ $name }** is an NPC, so you must be a GM at both tables. Otherwise send its GM the file from `/sheet export`.
error-move-in-fight = **{ $name }** is in a fight in { $where }. Wait until it ends, or tap **More** and **Flee** there.
error-move-ambiguous = You have a **{ $name }** at several tables. Run this at the one that they are to leave.
error-character-moved = **{ $name }** has moved to another table. `/sheet move` can bring them back.
error-table-shared = The main table also plays in { $where }. If the whole category becomes a new table, nobody there can reach their characters until they `/sheet move` them.
    .channel = Only this channel
    .category = The whole category
