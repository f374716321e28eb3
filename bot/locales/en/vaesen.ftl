## The sheet

vaesen-title = Vaesen
vaesen-sheet =
    .conditions = Conditions: { $conditions ->
            [none] none
           *[other] **{ $conditions }**
        }
    .broken = Broken: { $kinds ->
            [none] no
           *[other] **{ $kinds }**
        }
    .advantage = Advantage: { $left ->
            [yes] ready
           *[no] used this game session
        }
    .fill-in = Fill in Vaesen
    .edit = Edit values
    .roll = Roll a skill
vaesen-glance =
    .well = No conditions
    .advantage-used = Advantage used
    .injuries =
        { $count ->
            [one] 1 critical injury
           *[other] { $count } critical injuries
        }
vaesen-form = Attributes and skills
    .group = { $attribute } and its skills
vaesen-penalty = { $conditions } (−{ $count })
vaesen-injury = **{ $name }** ({ $mark }{ $roll ->
        [none] { "" }
       *[other] , D66 { $roll }
    })
vaesen-stand-in = From a stand-in table. A GM can load the book's with `/gm injuries`.

## A roll

vaesen-bare-pool = **Dice pool**
vaesen-dice =
    { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    }
vaesen-successes =
    { $successes ->
        [one] 1 success
       *[other] { $successes } successes
    }
vaesen-pool =
    { $floored ->
        [yes] → { vaesen-dice }, the minimum
       *[no] = { vaesen-dice }
    }
vaesen-thrown =
    .before = { $dice } · { vaesen-successes }
    .pushed = { $dice } · pushed
vaesen-verdict =
    { $failed ->
        [yes] Failure · { vaesen-successes }
       *[no] Success · { vaesen-successes }
    }
vaesen-tally =
    .needed = { $count } needed
    .received = { $count } from others
    .extras = { $count } extra to spend
vaesen-chance =
    .success = Chance that a push succeeds: { $chance }
    .more = Chance that a push adds a success: { $chance }
    .lead = Chance that a push takes the lead: { $chance }
vaesen-at-risk =
    { $broken ->
        [yes] **If this failure stands, you are Broken.**
       *[no] **If this failure stands, it costs a condition.**
    }
    .pushed = If a push fails too, you are Broken.
vaesen-rolled-by = rolled by { $user }
vaesen-erased = This has been erased, at the request of someone who took part.
vaesen-owed =
    { $debt_id ->
        [danger] **The failure has its cost. Take it below.**
       *[out] **Take a condition of either kind.**
    }
vaesen-may-receive = Until you pay, someone with an extra success can give you one.
vaesen-caring = caring for **{ $patient }**
vaesen-unset = That attribute is 0. Fill in the sheet with `/vaesen set`.
vaesen-on-paper = The push costs a condition. This pool has no sheet, so tick it yourself.
vaesen-secret =
    { $visibility_id ->
        [blind] **{ $name }** makes a blind roll, which only the GM can see.
       *[gm] **{ $name }** makes a secret roll.
    }
    .label = secret
    .nameless = A roll is made in secret.
vaesen-button =
    .push = Push: { $harm }
    .push-bare = Push
    .advantage = Advantage +{ $dice }
    .accept = Accept
    .stand = Stand
    .take = Take: { $harm }
    .outs = GM, if this would stall the story:
    .heal = GM: heal with an extra success
    .view = View
    .give = Give a success
    .roll = Roll
    .roll-advantage = Roll with Advantage
    .help = Help
    .refuse = GM: refuse a helper
    .cancel = Cancel
    .close = Close
    .other-skill = Answer with another skill
    .more = More
    .gm = GM
vaesen-with-advantage = Push with Advantage, for { $dice } more dice:
vaesen-draft = Pick the talents and gear that count, if any, and roll.

## The GM's call

vaesen-call =
    .difficulty = Difficulty: { $difficulty }
    .risk = **{ $risk }.**
    .stakes = If it fails: { $stakes }
    .helpers = Helping (+{ $count }): **{ $names }**
    .rollers = Rolled:
    .help = Helpers tap first: their dice go to the first who rolls.
    .each = Each rolls for themselves. An extra success can go to someone who failed.
    .closed = The GM has closed this call.
    .awaited = To roll:
    .missing = Did not roll:
    .due = Deadline: { $when }
    .overdue = The time is up. A GM can roll for those who are missing.
    .ended = This call is closed.
vaesen-whom = Whom do you roll for?
    .told = The table is told when you roll for another player.
    .button = Roll for { $name }

## Opposed rolls

vaesen-challenge = { $first } against { $second }
    .waiting = Both roll when you answer.
    .gm = A GM says what the NPC rolls, and then both roll.
    .notification = { $name } challenges { $opponent }.
vaesen-contest =
    { $final ->
        [yes] { $name } wins { $score }
       *[no] { $name } leads { $score }
    }
    .pool = The opposition
    .tied = Tied { $score }
    .waiting = Final when each player has pushed or stood.
    .tie = Neither success nor failure.
    .compromise = Agree on a compromise: each gets something, at a price.

## Injury tables

vaesen-tables = Critical injuries
    .own = **{ $kind }:** your own table. Rows: { $rows }, from “{ $first }” to “{ $last }”.
    .stand-in = **{ $kind }:** the stand-in table.
    .stand-ins = Go back to the stand-ins

## The log

log-vaesen-roll = { $who }: { $dice } · { vaesen-successes }
    .hidden = { $who }: { vaesen-successes }
    .attack = attack on **{ $opponent }**
log-vaesen-npc-dice = The dice of **{ $character }**: { $dice }
log-vaesen-push = { $who } pushes: { $dice } · { vaesen-successes }
log-vaesen-condition = **{ $character }** is now **{ $condition }**.
log-vaesen-broken =
    { $kind_id ->
        [physical] **{ $character }** is physically **Broken**, with a critical injury.
       *[mental] **{ $character }** is mentally **Broken**, with a critical injury.
    }
log-vaesen-heal = **{ $character }** is { $what }.
    .injury = **{ $character }** is rid of the critical injury **{ $injury }**.
    .each = no longer { $harm }
    .refreshed = back at full strength
log-vaesen-pass = **{ $character }** gives a success to **{ $receiver }**.
log-vaesen-stand = **{ $character }** lets the roll stand.
log-vaesen-out = The GM gives **{ $character }** a way on: { $out }.
log-vaesen-call = The GM calls for { $skill }
    .fear = The GM calls for a fear test: Fear { $fear }
log-vaesen-help =
    { $refused ->
        [yes] The GM refuses the help of **{ $character }**.
       *[no] **{ $character }** helps.
    }
log-vaesen-challenge = **{ $character }** challenges **{ $opponent }** with { $skill }.
log-vaesen-cancel = No more rolls are awaited for { $skill }.
log-vaesen-oppose = { $first } against { $second } ends { $score }.
log-vaesen-injuries =
    { $kinds ->
        [none] The stand-in injury tables are back in use.
       *[other] Injury tables were loaded: { $kinds }.
    }
log-vaesen-set = **{ $character }** now has { $values }.
log-vaesen-item =
    { $removed ->
        [yes] **{ $character }** no longer has { $item }.
       *[no] **{ $character }** now has { $item }.
    }

## Refusals

error-vaesen-unknown-skill = No skill or attribute is called “{ $typed }”. Pick one from the list, or check the spelling.
error-unknown-condition = No condition is called “{ $typed }”. Pick one from the list as you type.
error-unknown-item = The sheet has no talent or gear called “{ $typed }”. Add it with `/vaesen item`.
error-values-unreadable = I cannot read “{ $typed }”, so nothing was set. Give each name a whole number: `Physique 3, Stealth 2`.
error-values-twice = { $skill } is given two values, so nothing was set. Keep one of them.
error-too-many-items = A sheet holds { $limit } talents and pieces of gear. Remove one with `/vaesen item`.
error-item-does-not-fit = **{ $item }** fits { $skills }, not { $skill }. If the GM allows it anyway, use `bonus`.
error-vaesen-pool-too-large = A pool can have { $limit } dice. Lower the bonus.
error-vaesen-advantage-used = **{ $name }** has used their Advantage. It returns when that game session ends, so go without it.
error-vaesen-advantage-useless = Advantage would add no dice to this roll. Push without it.
error-condition-ticked = { $condition } is already ticked. Choose one that is free: { $free }.
error-already-broken =
    { $kind_id ->
        [physical] **{ $name }** is already physically Broken, and needs care: `/vaesen care`.
       *[mental] **{ $name }** is already mentally Broken, and needs care: `/vaesen care`.
    }
error-broken-cannot-act =
    { $kind ->
        [physical] **{ $name }** is physically Broken, and can neither roll nor help. They can speak in short bursts, and crawl or call for help if the GM allows.
        [mental] **{ $name }** is mentally Broken, and can neither roll nor help. They can move and flee, but not converse.
       *[both] **{ $name }** is Broken in body and mind, and can neither roll nor help. They cannot converse, but may crawl or cry out if the GM allows.
    }
    Another character can treat them with `/vaesen care`.
error-broken-needs-care = Broken does not heal by itself. Ask another player for `/vaesen care`, or the GM for `/gm heal`.
error-not-suffering = **{ $name }** does not have that, so there is nothing to heal. `/sheet show` lists what they have.
error-vaesen-nothing-to-heal = **{ $name }** has no conditions and is not Broken. To heal a critical injury, name it.
error-nothing-to-push = **{ $name }** has no roll to push. Make one with `/roll`.
error-push-twice = That roll has already been pushed, and once is all it gets. The result stands.
error-push-all-sixes = Every die is a six, so there is nothing to reroll. The result stands.
error-push-too-late = There has been another roll since. Only the latest can be pushed.
error-push-declined = That result already stands, so it is too late to push.
error-push-blind = A blind roll cannot be pushed. The GM will tell you what happens.
error-push-npc = NPCs do not push. The result stands.
error-push-counter = A counter cannot be pushed. The result stands.
error-push-rival-gone = The other side has left the story, so there is nothing to push against.
error-counter-roll-options = **{ $counter }** is rolled as that many dice. Leave out `item`, `helpers`, `advantage` and `risk`, and use `bonus`.
error-broken-is-no-condition = Broken is not one of the conditions. It comes with the fourth of a kind, or from a GM's `/gm broken`.
error-call-not-yours = The GM has not asked **{ $name }** for this roll. Ask to be included, or use `/roll`.
error-call-overdue = The time for that roll is up. Ask the GM, who can still roll for you.
error-call-all-rolled = Nobody is left to roll for. Close the call.
error-push-wrong-price = That cannot pay for this push. Choose a condition of the roll's kind: { $conditions }.
error-vaesen-choices-changed = Things have changed since that was shown, so nothing was done. Choose again.
    .offer = Show the roll
error-cost-unpaid = **{ $name }** has a failed roll whose cost is unpaid. Settle that before rolling again.
    .offer = { error-vaesen-choices-changed.offer }
error-cost-paid = That roll has nothing left to pay. Play on.
error-not-your-pool = That is someone else's roll. Make your own with `/pool`.
error-roll-is-secret = That is secret from you. Ask the GM what you can tell.
error-out-taken = That roll already has its way on: { $out }.
error-out-not-needed = That is only for a player character's failure, or a tie with an NPC. This roll stands as it is.
error-no-extra-success = That roll has no extra success left to spend.
error-success-not-needed = Nobody there has a failure that a success could still mend. Keep it, or try again when the others have rolled.
error-draft-rolled = That has been rolled already. The result is in the channel.
error-call-closed = The GM has closed that call. Ask for another, or use `/roll`.
error-call-answered = Your character has rolled for this already. For another try, push that roll.
error-call-helped = Your character was helping with this roll, and cannot also make it. Ask the GM for another.
error-vaesen-help-closed = Help is settled before the first roll, and those who act at the same time cannot help each other. Each rolls for themselves now.
error-vaesen-help-refused = The GM has ruled that your character cannot help with this. You can still roll.
error-vaesen-help-full = { $limit } are helping already, and no more can. Someone can roll now.
error-vaesen-oppose-self = **{ $name }** cannot be on both sides. Name another opponent, or a number of dice.
error-npc-cannot-oppose = **{ $name }** cannot oppose you just now. Ask the GM what happens.
error-challenge-over = That challenge has been answered or cancelled. Start another with `/oppose`.
error-challenge-changed = The skill has been changed to { $skill }, so nothing was rolled. Tap **Roll** on the challenge again.
error-not-your-challenge = That is between others. Ask one of them, or a GM, to cancel it.
error-challenger-cannot-roll = **{ $name }** cannot make that roll just now. Try again later, or cancel the challenge.
error-care-not-needed =
    { $kind ->
        [none] **{ $name }** is not Broken. Conditions heal with `/condition heal`, or by a whole day of care: add `day`.
       *[other] **{ $name }** is not Broken in that way. Leave out `kind`.
    }
error-injuries-empty = I found no table in that file. Save it as CSV, with rows such as `physical; 11-16; Limp; You walk slowly`.
error-injuries-too-long = That file has more than { $limit } rows. Keep only the injury tables in it.
error-injuries-no-kind = Row { $row } does not say whether it is physical or mental. Add a column for that, or use the `kind` option.
error-injuries-bad-sort = Row { $row }: I do not know the kind or type “{ $typed }”. Write physical, mental, defect or insight.
error-injuries-bad-text = Row { $row } needs a name of 1 to { $name } characters, and an effect of at most { $effect }. Correct it, and upload the file again.
error-injuries-extra-cell = Row { $row }: “{ $typed }” is in no column that I know. Give the file a header row, and put quotes around text with commas in it.
error-injuries-bad-roll = Row { $row }: “{ $typed }” is not a D66 result or range, such as 11 or 11-16. If your spreadsheet made it a date, format that column as text.
error-injuries-gap = Row { $row }: there is a gap here, with nothing for a roll of { $roll } ({ $kind }). Cover every result from 11 to 66.
error-injuries-overlap = Row { $row } overlaps row { $other }: both have { $roll }. Give each result one row.
