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
    .more = On later pages: talents and gear ({ $items }), critical injuries ({ $injuries })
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
vaesen-item = **{ $name }** { $bonus } ({ $about })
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
        [yes] { $terms } → { vaesen-dice }, the least there is
       *[no] { $terms } = { vaesen-dice }
    }
vaesen-thrown = 🎲 { $dice }
    .before = 🎲 { $dice } · { vaesen-successes }
    .pushed = 🎲 { $dice } · pushed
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
vaesen-percent = { $percent }%
    .under = under 0.1%
    .over = over 99.9%
vaesen-at-risk =
    { $broken ->
        [yes] **If this failure stands, you are Broken.**
       *[no] **If this failure stands, it costs a condition.**
    }
vaesen-owed =
    { $debt_id ->
        [danger] **The failure has its cost. Take it below.**
       *[out] **Take a condition of either kind.**
    }
vaesen-unset = That attribute is 0. Fill in the sheet with `/vaesen set`.
vaesen-on-paper = The push costs a condition. This pool has no sheet, so tick it yourself.
vaesen-secret =
    { $visibility_id ->
        [blind] **{ $name }** makes a blind roll, which only the GM can see.
       *[gm] **{ $name }** makes a secret roll.
    }
    .label = secret
vaesen-button =
    .push = Push: { $harm }
    .push-bare = Push
    .advantage = Advantage +{ $dice }
    .accept = Accept
    .stand = Stand
    .take = Take: { $harm }
    .out = GM: { $out }
    .heal = GM: heal with an extra success
    .view = View

## The log

log-vaesen-roll = { $who }: { $dice } · { vaesen-successes }
log-vaesen-push = { $who } pushes: { $dice } · { vaesen-successes }
log-vaesen-condition = **{ $character }** is now **{ $condition }**.
log-vaesen-broken =
    { $kind_id ->
        [physical] **{ $character }** is physically **Broken**, with a critical injury.
       *[mental] **{ $character }** is mentally **Broken**, with a critical injury.
    }
log-vaesen-heal = **{ $character }** heals: { $what }.
log-vaesen-pass = **{ $character }** gives a success to **{ $receiver }**.
log-vaesen-stand = **{ $character }** lets the roll stand.
log-vaesen-out = The GM gives **{ $character }** a way on: { $out }.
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
error-injuries-bad-roll = Row { $row }: “{ $typed }” is not a D66 result or range, such as 11 or 11-16. If your spreadsheet made it a date, format that column as text.
error-injuries-gap = Row { $row }: there is a gap here, with nothing for a roll of { $roll } ({ $kind }). Cover every result from 11 to 66.
error-injuries-overlap = Row { $row } overlaps row { $other }: both have { $roll }. Give each result one row.
