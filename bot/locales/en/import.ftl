## Commands

cmd-sheet-import = import
    .about = Read a character from a Facedown export or a Foundry VTT Vaesen actor
    .file = The JSON file
    .name = Another name than the one in the file
    .npc = Whether it is an NPC, if not as the file says

## Messages

import-clash =
    There is already a character called **{ $name }**. Nothing has been changed yet.
    { $replace ->
        [part] Replace what the file has and leave the rest, or keep both and call the new one **{ $other }**?
        [whole] Replace their whole sheet with the file, or keep both and call the new one **{ $other }**?
       *[no] Keep both, and call the new one **{ $other }**?
    }
import-replace = Replace
import-keep-both = Keep both
import-cancel = Cancel
import-left-out = Left out
    .nothing = Nothing was left out.
import-omitted =
    .unknown-keys = - Keys that I do not know: { $names }
    .other-items = - Items that a sheet has no place for: { $names }
    .no-dice = - The effect of these, which are on the sheet but add no dice: { $names }
    .injury-dice = - The dice of these injuries, which you give as a roll's bonus when they apply: { $names }
    .healed = - Injuries that have healed: { $names }
    .clocks = - A clock for these injuries, whose time limit is noted in their effect: { $names }
    .damage = - Damage or protection that is no plain number, and what I took it for: { $names }
    .descriptions = - The descriptions of: { $names }
    .ends = - The ends of these texts, which were too long: { $names }
    .fields = - Fields that a sheet has no place for, or that I could not read: { $names }
    .secrets = - Secrets, which I store only if you ask: { $names }
import-kept = Kept, as the file does not have them: { $parts }.
import-gone = No longer on the sheet: { $names }. `/undo` brings the earlier sheet back.
import-part =
    .vaesen = Vaesen values
    .d10 = d10 values
    .tarot = tarot values
    .macros = macros
    .notes = notes
    .counters = counters
import-keep-secrets = Keep them as secret notes

## What the fields of a Foundry actor are called on a sheet

foundry-note =
    .bio-age = Age
    .bio-archetype = Archetype
    .bio-motivation = Motivation
    .advantage = Advantage
    .memento = Memento
    .note = Notes
    .information = Information
    .ritual-known = Ritual
    .ritual-secret = Secret
    .bio-darksecret = Dark secret
    .bio-trauma = Trauma
    .range = Range
    .risk = Risk

## The log

log-sheet-import =
    { $replaced ->
        [yes] The sheet of **{ $character }** was replaced with one from a file.
       *[no] **{ $character }** was imported from a file.
    }
log-sheet-secrets = The secrets of **{ $character }** from the file are now secret notes, for their player and the GMs.

## Refusals

error-import-not-json = That file is not valid JSON: it goes wrong at line { $line }, column { $column }. Correct it there, or export it again.
error-import-not-a-sheet = That file is not a character. I read files from `/sheet export`, which have a `format` key, and Vaesen actors from Foundry's **Export Data**.
error-import-is-a-log = That file is a log, not a character. Upload one from `/sheet export`.
error-import-too-new = That file has a newer format than I know. Ask whoever hosts me to update Facedown.
error-import-too-deep = That file is nested more than { $limit } levels deep, which no character is. Export it again.
error-import-repeated-key = The file gives **{ $key }** twice in the same place. Remove one, and upload it again.
error-import-foundry-type = That Foundry file has the type **{ $type }**, with other statistics than a character's. I read actors of the types player, npc, vaesen and headquarter.
error-import-nameless = The file has no name for the character. Give one in the `name` option.
error-import-npc = Only a GM can import an NPC. To play them yourself, set the `npc` option to False.
error-import-answered = That import is no longer waiting for an answer. Run `/sheet import` again if you still need it.
error-import-other-kind = One of **{ $name }** and the file is an NPC, and the other is not. Keep both, or import it again with the `npc` option.
error-import-secrets-gone = I no longer have those secrets, and stored none of them. Import the file again, or write them with `/note set`.
error-file-too-costly = That file takes more time or memory to read than any sheet or table should, so I stopped, and nothing was changed. Copy what you need into a new file, and upload that.
