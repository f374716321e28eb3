## A GM who acts for a player

deed-push = Push
deed-advantage = Advantage for the push
deed-stand = Let the roll stand
deed-pay = Take
deed-give = Give a success
deed-roll = Roll
deed-dodge = { reaction-dodge }
deed-parry = { reaction-parry }
deed-take = Take it
deed-strike = Strike
deed-recover = Spend the successes
vaesen-deed =
    { $deed }{ $what ->
        [none] { "" }
       *[other] : { $what }
    }{ $broken ->
        [yes] { " " }→ { vaesen-broken }
       *[no] { "" }
    }
vaesen-stood-in =
    { $name ->
        [none] { $gm }, as GM, acts for { $player }.
       *[other] { $gm }, as GM, acts for **{ $name }**.
    } { vaesen-deed }.
error-for-player =
    { $name ->
        [none] That is for { $player } to decide.
       *[other] That is for { $player } to decide, who plays **{ $name }**.
    } Do this in their place? The table will be told.
    > { vaesen-deed }
    .offer = Do it for them

## Harm

vaesen-harm =
    { $kind_id ->
        [physical] { $amount } physical harm
       *[mental] { $amount } mental harm
    }
vaesen-hurt = { $player }: **{ $name }** takes **{ vaesen-harm }**. Choose the conditions.
    .notification = { $name } takes harm. Choose the conditions.
    .spare = GM: take back
    .taken-back = The harm to **{ $name }** has been taken back.
    .menu = Deal harm
log-vaesen-harm = **{ $character }** takes { vaesen-harm }
    .toughness = toughness { $was } → { $now }
    .step = now at **{ $step }**
    .trackless = no track to tick. Give it one with `/vaesen track`.
    .nothing = already Broken, so it adds nothing
log-vaesen-harm-waits = **{ $character }** is dealt { vaesen-harm }, with conditions to choose.
log-vaesen-spared = The GM takes back { vaesen-harm } to **{ $character }**.
log-vaesen-dropped =
    { $creature ->
        [yes] **{ $character }** can take no more. The GM says what that means.
       *[no] **{ $character }** drops, **Broken**.
    }
log-vaesen-clock =
    { $left ->
        [0] Time has run out for **{ $character }**: **{ $injury }** is fatal. The GM says what happens.
       *[other] Rounds left to treat **{ $injury }** for **{ $character }**: { $left }.
    }
error-harm-amount = Harm cannot be { $amount }. Give a number from 1 to { $limit }.
error-harm-unplaced = **{ $name }** has harm whose conditions are not chosen yet. Choose them before rolling again.
    .offer = Show the harm
error-harm-changed = { error-vaesen-choices-changed }
    .offer = { error-harm-unplaced.offer }
error-harm-settled = That harm is settled, so nothing was done. A GM can take it back with `/undo`.

## Fear

debt-fear = That pays for the fear test.
vaesen-fear = Fear { $fear }
    .needs = It takes { vaesen-successes }. Each one short is a point of mental harm.
    .companions = Companions: { $count }
    .present = Present:
    .alone = Nobody has companions here.
    .at-risk =
        { $broken ->
            [yes] **If this stands: { $harm } mental harm, which makes you Broken, and terror.**
           *[no] **If this stands: { $harm } mental harm, and terror.**
        }
log-vaesen-terrified =
    { $rounds ->
        [one] **{ $character }** is **terrified** for 1 round.
       *[other] **{ $character }** is **terrified** for { $rounds } rounds.
    }
    .how = Say whether you flee, freeze, faint or attack.

## Attacks

reaction-dodge = Dodge
reaction-parry = Parry
roll-purpose-fear = Fear
roll-purpose-attack = Attack
roll-purpose-dodge = { reaction-dodge }
roll-purpose-parry = { reaction-parry }
roll-purpose-armour = Armour
blow-effect-swap = Swap cards
blow-effect-mental = Make the harm mental
blow-effect-narrated = Something narrated
vaesen-aim = **{ $name }** attacks · { $weapon }
    .about = { $skill }, damage { $damage }
    .for = You would attack for { $player }, and the table will be told.
    .weapon = Weapon
    .whom = Choose a target to roll.
    .others = Someone else
vaesen-attack = **{ $name }** attacks **{ $target }** · { $weapon }
    .notification = { $name } attacks { $target }.
    .unarmed = Unarmed
    .miss =
        { $reaction ->
            [dodge] Dodged
            [parry] Parried
           *[none] Miss
        }
    .coming = About to hit
    .void = The blow never lands
    .hit = Hit
    .extras = Hit · { $count } extra to spend
    .harm = { $harm } harm
    .damage =
        { $more ->
            [0] Damage { $sum }
           *[other] Damage { $weapon } + { $more } extra = { $sum }
        }
    .armour = Armour stops { $stopped }
    .answer =
        { $react ->
            [yes] **{ $target }** can dodge, parry or take it.
           *[no] The blow lands when **{ $target }** takes it.
        }
    .spend = Each extra success adds 1 damage, unless { $name } buys something else.
    .effects = Buy something else
    .volley = **{ $count } attacks**
log-vaesen-strike = **{ $character }** hits **{ $opponent }**
error-attack-self = **{ $name }** cannot be on both sides of an attack. Name someone else.
error-attack-options = An attack is public, and one success hits. Leave out `difficulty`, `risk` and `visibility`, and use `bonus`.
error-attack-nobody = There is nobody here for **{ $name }** to attack. Ask the GM to bring someone in.
error-attack-changed = That attack has moved on since it was shown, so nothing was done.
    .offer = Show the attack
error-push-blow-landed = That blow has been taken, so it is too late to push.
error-push-not-needed = The attack is already stopped, so a push would gain nothing.
error-vaesen-breaks =
    { $kind_id ->
        [physical] **{ $name }** has all three physical conditions.
       *[mental] **{ $name }** has all three mental conditions.
    } One more makes them **Broken**, with a critical injury. Only a GM can take that back. Go on?
    .offer = Yes, Broken

## Rest and recovery

error-rest-leaves-broken = Nobody has a condition to heal. **{ $name }** is Broken, which a short rest does not end: leave out `conditions`, or use `/vaesen care`.
error-recovery-is-final = **{ $name }** gets one roll for: { $injuries }. A Defect that it does not remove is permanent, and an Insight that it does not keep is lost. Only a GM can take that back.
    .offer = Roll for recovery
error-recovery-waits =
    { $kind_id ->
        [physical] The physical recovery of **{ $name }** still has successes to spend.
       *[mental] The mental recovery of **{ $name }** still has successes to spend.
    } Spend them first.
    .offer = Show that recovery
error-push-fear-passed = The fear test is passed, so a push would gain nothing.
error-push-nobody-to-heal = There is nothing left to heal, so a push would gain nothing.
error-push-target-down = **{ $name }** is already down, so a push would gain nothing.
