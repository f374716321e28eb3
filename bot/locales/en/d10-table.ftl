## Commands

cmd-d10-call = call
    .about = GM: call for a roll, which the players make with a tap
    .skill = The skill or attribute to roll
    .target = { cmd-d10-roll.target }
    .who = Who must roll, with commas. Anyone, if left out
    .deadline = How long they have, such as 10m or 2d
    .advantages = { cmd-d10-roll.advantages }
    .disadvantage = { cmd-d10-roll.disadvantage }
cmd-d10-oppose = oppose
    .about = Roll against someone: the higher total wins
    .skill = { cmd-d10-roll.skill }
    .opponent = Who rolls against you
    .against = What you suggest they roll, if not the same
    .advantages = { cmd-d10-roll.advantages }
    .disadvantage = { cmd-d10-roll.disadvantage }
    .boost = { cmd-d10-roll.boost }
    .second_boost = { cmd-d10-roll.second_boost }

## The form for a roll

d10-how = { $name } rolls
    .for-another = You roll for { $name }
    .skill = Skill or attribute
    .at = Target
    .extras = Anything else?
    .using = Stunts and aspects that apply
    .waive = Statuses that do not fit
d10-extra-advantage = The situation gives an advantage
d10-extra-disadvantage = The situation gives a disadvantage
d10-extra-boost = Spend a boost
d10-extra-second-boost = Spend another boost
d10-extra-second-attack = Attack twice, at a disadvantage

## Calls

d10-call = Roll { $skill }
    .target = Target { $target }
    .roll = Roll
    .choose = Roll with…
    .close = GM: close
    .waiting = Waiting for { $names }
    .missing = Did not roll: { $names }
    .due = Time is up { $when }.
    .time-up = Time is up. Only a GM can roll now.
    .closed = This call is closed.
    .whom = For whom do you roll? The table is told when you roll for a player.
    .menu = Roll for…
    .nobody = Nobody is left to roll.

## Opposed rolls and attacks

d10-contest =
    { $attack ->
        [yes] { $challenger } attacks { $opponent }
       *[no] { $challenger } against { $opponent }
    }
    .waiting =
        { $attack ->
            [yes] **{ $opponent }** can answer with a skill.
           *[no] **{ $opponent }** is asked to roll { $skill }.
        }
    .abandoned = It went unanswered: one of them has left the table.
    .void = Nothing comes of it.
    .yielded =
        { $attack ->
            [yes] **{ $opponent }** takes the attack.
           *[no] **{ $opponent }** gives in.
        }
    .higher = **{ $name }** has the higher total, by { $margin }.
    .tie = **A tie.** The GM says what comes of it.
    .damage = Damage: { $amounts }
    .volley = **{ $count } attacks** · { $skill }
    .missed = Miss
    .striking = **{ $challenger }** deals damage to **{ $opponent }**.
d10-same-damage =
    { $damage ->
        [none] Same damage
       *[other] Deal { $damage }
    }
error-d10-answer-for = Do this for **{ $name }**, in place of their player? The log will say who did.
    .offer = Do it for them
d10-someone-gone = someone who is gone
d10-answer = Answer
d10-yield =
    { $attack ->
        [yes] Take it
       *[no] Give in
    }
d10-enter-damage = Damage
d10-damage-form = Damage to { $name }
    .label = A number, or dice
    .hint = 7, 1d10+2 or 3k2
d10-down = **{ $name }** is down.

## The log

log-d10-call = The GM calls for a roll of **{ $skill }**
log-d10-challenge =
    { $attack ->
        [yes] **{ $character }** attacks **{ $opponent }**.
       *[no] **{ $character }** rolls against **{ $opponent }**.
    }
log-d10-contest = **{ $character }** answers **{ $opponent }** with **{ $total }** against { $against }.
log-d10-yield =
    { $attack ->
        [yes] **{ $character }** takes the attack of **{ $opponent }**.
       *[no] **{ $character }** gives in to **{ $opponent }**.
    }
log-d10-strike = **{ $character }** hits **{ $opponent }** for **{ $damage }** damage.

## Refusals

error-d10-nothing-to-roll = **{ $name }** has no d10 values to roll yet. Fill in the sheet here, or with `/d10 set`.
    .offer = { d10-fill-in }
error-d10-call-closed = That call is closed. `/d10 roll` rolls without one.
error-d10-call-overdue = Time is up for that call. Ask a GM, who can still roll for you.
error-d10-call-not-for =
    { $answered ->
        [yes] **{ $name }** has already rolled for that call.
       *[no] That call is not for **{ $name }**.
    } `/d10 roll` rolls without one.
error-d10-call-lacks = **{ $name }** has no skill or attribute called “{ $skill }”. Roll something else in its place, or add it at 0 with `/d10 skill`.
    .offer = Roll something else
error-d10-against-self = **{ $name }** cannot be their own opponent. Name someone else.
error-d10-answered = That has been answered, and the message shows how. `/d10 oppose` starts a new one.
error-d10-yield-for = **{ $name }** is another player's. Give up the answer for them? The table is told that you did.
    .offer = Yes, for them
error-d10-no-hit = That attack has no hit that still needs damage. `/d10 damage` takes life without one.
error-d10-one-damage = Damage is one number or one roll, such as `7` or `1d10+2`.
error-d10-ask-gm = I cannot take that from **{ $name }**. Ask a GM to tap **Damage**, which tells them why.
error-d10-hit-open = A hit by **{ $name }** on **{ $who }** still needs its damage. Is this it?
    .hit = Yes, from that hit
    .other = No, something else
