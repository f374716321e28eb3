## Shared by notes and counters

option-secret = secret
    .about = Only for the character's player and the GMs
kept-table = The table
kept-secret = 🔒 secret
kept-edit = Edit
kept-delete = Delete
kept-readers = Who can read it
    .everyone = Everyone
    .secret = Secret: GMs and the character's player
error-kept-which = More than one is called **{ $title }**. Which do you mean?
    .character = { $secret ->
            [yes] 🔒 { $name }
           *[no] { $name }
        }
    .table = The table
    .secret = 🔒 The table, secret
error-kept-by-whom = Say whose it is: give a `character`, or set `table` to True.
error-kept-title-taken = There is already one called **{ $title }**. Choose another name, or edit that one.
error-kept-unknown =
    { $on_table ->
        [yes] The table
       *[no] **{ $holder }**
    } has no { $kind ->
        [notes] note called “{ $typed }”. Pick one from the list as you type, or write it with `/note set`.
       *[counters] counter called “{ $typed }”. Pick one from the list as you type, or make it with `/counter set`.
    }
error-kept-gone =
    That { $kind ->
        [notes] note
       *[counters] counter
    } has been renamed or deleted, or is secret.
error-kept-full =
    { $on_table ->
        [yes] The table
       *[no] **{ $holder }**
    } can have { $limit } { $kind ->
        [notes] notes. Remove one with `/note delete`.
       *[counters] counters. Remove one with `/counter delete`.
    }
error-kept-many = A player can add { $limit } { $kind ->
        [notes] notes to the table. Remove one of yours with `/note delete`.
       *[counters] counters to the table. Remove one of yours with `/counter delete`.
    }
error-kept-not-yours = The table's **{ $title }** is not yours. Ask whoever made it, or a GM, to change it.
error-kept-by-both = It can belong to a character or to the table. Leave out one of the two options.

## Counters

cmd-counter = counter
    .about = Numbers to keep track of, on a character or the table
cmd-counter-set = set
    .about = Make or set a counter: experience, ammunition, a countdown
    .name = The counter's name
    .value = What it stands at
    .maximum = The most that it can be, drawn as boxes. 0 is no maximum
cmd-counter-add = add
    .about = Add to a counter, or take from it
    .name = The counter's name
    .amount = How much to add. A negative number takes away
cmd-counter-delete = delete
    .about = Delete a counter
    .name = The counter's name
sheet-tab-counters = Counters
counter-tables = The table's counters
counter-none = There are none yet.
counter-add = Add a counter
counter-form = Counter
    .name = Name
    .value = Value
    .maximum = Maximum, if it has one
log-counter-delete =
    { $character ->
        [none] The table
       *[other] **{ $character }**
    } · The counter “{ $title }” was deleted at { $value }.
counter-experience = Experience
    .also = XP
counter-capital = Capital
counter-resources = Resources
    .also = Resource
log-counter-set =
    { $character ->
        [none] The table
       *[other] **{ $character }**
    } · { $title }: { $before ->
        [none] {""}
       *[other] { $before } →{" "}
    }**{ $value }**{ $maximum ->
        [none] {""}
       *[other] /{ $maximum }
    }{ $secret ->
        [yes] {" "}(secret)
       *[no] {""}
    }
error-counter-is-empty = **{ $counter }** is at 0, so there are no dice to roll. Add a `bonus`, or change it with `/counter set`.
error-counter-is-secret = **{ $title }** is a secret counter, and everyone can read this list in the log. Change it with `/counter set`.
