## Shared by every feature

done = Done.
try-again = Try again
dismiss = Cancel
did-you-mean = Did you mean **{ $nearest }**?
page-previous = Previous
page-next = Next
page-of = { $page } of { $count }
percent = { $percent }%
    .under = under 0.1%
    .over = over 99.9%
language-en = English
language-sv = Svenska
language-de = Deutsch

## Refusals

error-unexpected = Something went wrong on my side, and nothing was changed. Try again, and tell whoever hosts me if it keeps happening.
error-automod = This server's AutoMod blocked my answer. Try again with other words.
error-storage = I cannot reach my database just now, so nothing was changed. Try again in a moment.
error-saved-but-not-shown = That was saved, but I could not show the result. Do not repeat it: you will find it in `/log show`.
error-unconfirmed = I lost my database while saving that, and cannot tell whether it was saved. Look in `/log show` before you repeat it.
error-restarting = I am restarting, so nothing was changed. Try again in a moment.
error-too-slow = I was too slow to open the form. Try once more.
error-too-fast = The limit is { $limit } commands and taps a minute. Wait a moment, then carry on.
error-stale-control = That control no longer leads anywhere. Run the command again for a fresh one.
error-question-outdated = Things have changed since I asked, so I did nothing. Start over if you still want to.
error-stale-command = I could not read that command. Check its options, or restart Discord to refresh its list of commands.
error-server-only = That needs a server that has Facedown. Run it in the channel where you play.
error-gm-only = Only a GM can do that. Ask yours, or have someone with Manage Server name you with `/table gm`.
error-out-of-range = { $what } cannot be { $value }. Give a number from { $low } to { $high }.
error-name-empty = That name is empty. Type at least one visible character.
error-name-too-long = That name has { $length } characters. Shorten it to { $limit }.
error-too-many-names = A list can have at most { $limit } names. Shorten it.
error-note-too-long = That text has { $length } characters. Shorten it to { $limit }.
error-file-too-large = That file is larger than { $limit } MiB. Upload a smaller one.
error-file-unavailable = Discord would not give me that file. Upload it again.
error-file-bad-value = The file has no usable value at **{ $place }**. Correct it there, and upload it again.
error-file-too-many = The file has more than { $limit } entries at **{ $place }**. Remove some, and upload it again.
error-not-a-whole-number = “{ $typed }” is not a whole number. Type one such as 4.
error-bots-do-not-play = That is a bot. Pick a person.
error-no-character = You have no character at this table yet. Make one here, or with `/sheet create`.
    .offer = Make a character
error-no-character-named = You have no character of your own here. Say whom you mean with the `character` option, or make one.
    .offer = Make a character
error-no-active-character = I do not know which of your characters you mean. Pick one with `/sheet use`.
error-unknown-character = No character here is called “{ $typed }”. Pick one from the list as you type.
error-several-characters = “{ $typed }” fits several characters, such as **{ $one }** and **{ $other }**. Give the whole name.
error-character-deleted = **{ $name }** has been deleted. `/undo` with that name can bring them back.
error-character-gone = That character is no longer at this table.
# An NPC is not named, or altered control ids would list whom the GM has prepared.
error-not-your-character =
    { $npc ->
        [yes] That is an NPC, whom only a GM can act for. Use a character of your own.
       *[no] **{ $name }** is not your character. Ask their player or a GM to do that.
    }
error-character-in-conflict = **{ $name }** is in a conflict. Try again when it has ended.

## Options that several commands share

option-character = character
    .about = Who, if not your active character
option-name = name
option-user = user
option-remove = remove
option-file = file
option-skill = skill
option-attribute = attribute
option-value = value
option-values = values
option-kind = kind
option-dice = dice
option-keep = keep
option-target = target
option-difficulty = difficulty
option-opponent = opponent
option-bonus = bonus
option-advantage = advantage
option-advantages = advantages
option-disadvantage = disadvantage
option-note = note
    .about = What the roll is for
error-which-name = **{ $new }** has not appeared in this channel. Which name should it show?
    .old = { $old }
    .new = { $new }
