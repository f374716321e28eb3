## What the table waits for, after a name

wait-vaesen-answer = answer the attack
wait-vaesen-strike = strike
wait-vaesen-harm = choose conditions
    .ping =
        { $opponent ->
            [none] { $name } is harmed. Choose the conditions above.
           *[other] { $opponent } has hit { $name }. Choose the conditions on the attack above.
        }
wait-vaesen-accept = push or accept a failure
wait-vaesen-pay = pay for a failure
wait-vaesen-blind-cost = a blind roll's cost, which is dropped unless you apply it from **View**
wait-vaesen-stand = push or stand
wait-vaesen-oppose = answer the challenge
wait-vaesen-recover = pick what recovers
wait-vaesen-call = roll for the call
    .overdue = The time for **{ $skill }** is up. Roll for the missing on the call, or close it. Did not roll: { $names }
wait-d10-call = roll for the call
    .overdue = Time is up for **{ $skill }**, with no roll from { $names }. Tap **Roll** on the call to roll for them, or close it.
wait-d10-oppose = answer the challenge
wait-d10-defend = answer the attack
wait-d10-damage = enter the damage
wait-tarot-play = lock in a play
wait-tarot-verdict = accept or raise
wait-facedown-answer = answer the question
wait-fight-turn = take a turn
wait-reminder = Time is up { $when }, and play then goes on with the default.
    .notification = The table is waiting for you.
log-wait-timeout = Time ran out for **{ $character }** ({ $step }), and play goes on.

## Endings

error-waits =
    { $ending ->
        [turn] This turn has a blow that has not landed. **Settle** dodges or parries, with no push, and spends extra successes on damage.
        [fight] End the fight? This is still open. **Settle** dodges or parries, goes without a push, takes the first free conditions and closes calls.
        [session] End the game session? This is still open. **Settle** dodges or parries, goes without a push, takes the first free conditions and closes calls.
        [care] A patient has harm that is still open. **Settle** takes the first free conditions, and then the care is rolled.
       *[rest] Rest now? This is still open, and a rest ends it. **Settle** dodges or parries, goes without a push, takes the first free conditions and closes calls and challenges.
    }
    .settle = Settle and go on
    .call-off = Call off attacks and go on
    .leave = Leave it open and go on
reports-more = The others are in `/log show`.
error-attack-open = An attack is still open. Finish it first, or ask a GM to do this and call it off.
error-lapsed = That is over: a rest has come since, or its fight or game session has ended.
error-attacker-fell = **{ $name }** has dropped, so the blow never lands.
log-attack-call-off = The attack between **{ $character }** and **{ $opponent }** is called off.

## Calls

call-reminder = **{ $skill }** still needs a roll from { $names }. Time is up { $when }.
    .notification = { $skill } still needs your roll.
call-time-up = The time for { $skill } is up.
