## Values, gear and injuries in words

vaesen-toughness =
    { $kind_id ->
        [physical] Physical toughness { $points }
       *[mental] Mental toughness { $points }
    }
vaesen-track =
    { $steps ->
        [none] no track
       *[other] Track ({ $steps })
    }
vaesen-gear =
    .damage = damage { $damage }
    .protection = protection { $dice }
    .edit = Edit { $name }
    .add = Add a talent or gear
    .count = Talents and gear: { $count }
vaesen-fatal = fatal
vaesen-permanent = permanent
vaesen-clock = fatal without care: { $time } left
    .out = fatal, and time has run out
time-unit-rounds = rounds
    .count =
        { $count ->
            [one] 1 round
           *[other] { $count } rounds
        }
time-unit-minutes = minutes
    .count =
        { $count ->
            [one] 1 minute
           *[other] { $count } minutes
        }
time-unit-hours = hours
    .count =
        { $count ->
            [one] 1 hour
           *[other] { $count } hours
        }
time-unit-days = days
    .count =
        { $count ->
            [one] 1 day
           *[other] { $count } days
        }

## Refusals

error-vaesen-no-such-pool = This sheet has no { $pool }. A GM gives an NPC that pool with `/vaesen set`.
error-too-many-steps = A track has at most { $limit } steps. Leave some out.
error-values-unknown = No skill or attribute is called “{ $typed }”, so nothing was set. Check the spelling. Gear is written like `Club (Close Combat +1, damage 1)`.
error-values-gear-count = Gear has no count here, so nothing was set. Leave the number out of “{ $typed }”, or keep it with `/counter set`. A bonus needs its sign: `Lockpicks +2`.
error-values-range = A sheet keeps no range, so nothing was set. Leave out “{ $typed }”.
error-values-ambiguous = “{ $typed }” could be any of { $skills }, so nothing was set. Write it out.
error-creature-has-no-skills = A creature has only Might, Body Control, Magic and Manipulation, so nothing was set. Leave out { $skills }.
error-creature-has-no-toughness = A creature has a track in place of toughness, so nothing was set. Give it one like `Track (Enraged +1, Gone)`.
error-not-a-creature = Only a creature has Fear and a track, so nothing was set. An NPC becomes one when you give it Might or Body Control with `/vaesen set`.
error-values-for-npcs = **{ $name }** is a player character, and only NPCs have toughness, Magic or a creature's values. Nothing was set. Name an NPC with `character`.
error-vaesen-stays-broken = **{ $name }** is Broken, and that would end it, so nothing was changed. Ask another player for `/vaesen care`, or the GM for `/gm heal`.
error-vaesen-keeps-injuries = That would remove or alter critical injuries of **{ $name }**: { $injuries }. Nothing was changed. Ask the GM to do it.
error-item-gone = **{ $name }** no longer has that talent or gear. Add it again with `/vaesen item`.
error-item-name-taken = **{ $name }** already has **{ $item }**. Give this one another name, or edit that one.
error-cast-line =
    No NPC was made. Line { $line }, “{ $typed }”:
    { $cause }
error-cast-run-together = I cannot tell where the name starts in “{ $typed }”. Put a semicolon before each name, or leave the option out and paste into the form.
error-cast-gear-or-name = I cannot tell whether “{ $typed }” ends the list above it or names the next NPC. Put a colon after a name, or a dash before each thing in the list.
error-cast-name-twice = **{ $name }** is in this cast twice. Give one of them another name.
error-cast-no-name = Start with a name and a colon, like `Thug x3: Physique 4, Toughness 2/1`.
error-cast-too-large = One cast makes from 1 to { $limit } NPCs. Change the counts, or split it in two.

## The sheet

vaesen-before = Before: { $what }
vaesen-unchanged = Nothing was altered.
vaesen-later =
    { $injuries ->
        [0] The track is on the next page.
       *[other] On later pages: critical injuries ({ $injuries })
    }
vaesen-wear = Toughness: { $points }
    .points = { $kind } **{ $left }** of { $most }
    .unhurt = Unhurt
    .step = **{ $step }**, step { $ticked } of { $steps }
    .restore = { $kind } +1
    .clear = Clear a step
vaesen-values =
    .words = Toughness, Track, Armour, Protection
    .creature = A creature's values
    .pools = Pools and Fear
    .pools-hint = Might 8, Fear 2/1
    .track = Track, a step on each line
    .track-hint = Enraged +1
    .more = Counters and gear, if any
    .more-hint = Resources 4, Revolver (Ranged Combat +2, damage 2)
    .npc = Toughness, or a creature's pools
    .npc-hint = Toughness 2/1, or: Might 8, Body Control 6, Magic 9, Fear 2/1
log-vaesen-restore = **{ $character }** recovers: { $what }.
    .track = **{ $character }** recovers: ticked steps { $change }.

## Talents and gear

sheet-tab-gear = Talents and gear
vaesen-item-form = Talent or gear
    .name = Name
    .sort = What it is
    .removed = Remove it
    .effects = Effects, if it has any
    .effects-help = Such as: +2 Learning, Fear, mental recovery, damage 2, protection 3, ignores physical conditions
    .talent-help = Such as: +2 Learning, Fear, mental recovery, damage 2, ignores physical conditions
    .words = always, damage, protection, ignores, conditions, recovery
    .counts = When they count
    .usual = Dice on skills when I add them, the rest always
    .always = Always
    .named = Only when I add it to a roll
    .description = Description
error-effect-unknown = “{ $typed }” is no effect that I know, so nothing was set. Effects look like `+2 Learning, always`, `damage 2` or `ignores physical conditions`. Other words belong in the description.
error-effect-no-number = “{ $typed }” needs a whole number, so nothing was set. Write it like `damage 2`.
error-effect-ignores = I cannot read “{ $typed }”, so nothing was set. Conditions are ignored for skills or for a kind: `ignores conditions for Force`, `ignores mental conditions`.
error-effect-twice =
    { $bonus ->
        [yes] A talent or piece of gear has one bonus for all its skills, so nothing was set. Enter it twice, under two names, for two.
       *[no] Damage or protection is given two values, so nothing was set. Keep one of them.
    }

## A cast

vaesen-cast =
    { $count ->
        [one] 1 new NPC
       *[other] { $count } new NPCs
    }
    .form = A cast of NPCs
    .label = One on each line: name, count, values
    .hint = Thug x3: Physique 4, Close Combat 2, Toughness 2/1, Club (Close Combat +1, damage 1)
    .next = `/party` with `npcs` lists them, and `/undo` takes them all back.

## Commands

cmd-gm-cast = cast
    .about = Make NPCs and creatures, with their values, from lines of text
    .lines = Such as: Thug x3: Physique 4, Toughness 2/1; leave it out for a form
cmd-vaesen-track = track
    .about = Give a creature the steps that harm ticks
    .steps = Such as: Enraged +1, Limping -1, Gone
option-lines = lines
option-steps = steps
option-damage = damage
    .about = A weapon's damage, or what a talent adds to it
option-protection = protection
    .about = The dice that armour rolls; its bonus is then its penalty to Agility
option-description = description
    .about = What it does, in your own words; - removes the description
option-always = always
    .about = Whether it counts by itself in every roll that it fits
option-ignores = ignores
    .about = The skills, or physical or mental, for which it ignores conditions; - for none

## Help

help-topic-vaesen-sheets = Vaesen: characters, gear and NPCs
    .text =
        - **A new character:** `/sheet create`, then **Fill in Vaesen** and three forms. **About** has who they are, and the trauma and dark secret start as secrets.
        - **One paste** can hold it all, in any of the forms or in `/vaesen set`: `Archetype: Lamplighter, Age 42, Logic 4`.
        - **Effects** are typed like `+2 Learning, always`, `+1 mental recovery`, `damage 2` or `ignores physical conditions`.
        - **Values:** tap **Edit values** on the sheet, or paste them into `/vaesen set`. It also takes `Resources 4, Experience 2`.
        - **Talents and gear:** tap that button on the sheet, or use `/vaesen item`. A roll by a tap offers those whose skills fit, and any that has a bonus and no skills.
        - **A weapon** has damage, and a talent's damage adds to it. **Armour** has protection, and its penalty to Agility counts by itself.
        - **A GM** makes NPCs with `/gm cast`, one on each line: `Thug x3: Physique 4, Toughness 2/1, Club (Close Combat +1, damage 1)`.
        - **Toughness** takes the place of an NPC's conditions. Each point lost takes a die, and at 0 they are Broken.
        - **A creature** has four pools, Fear and a track, whose last ticked step counts: `The Nix: Might 8, Body Control 6, Fear 2/1, Track (Enraged +1, Gone)`.
