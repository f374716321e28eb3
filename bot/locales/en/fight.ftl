## Commands

cmd-fight = fight
    .about = Initiative, turns and rounds
cmd-fight-start = start
    .about = GM: open a fight board in this channel
    .npcs = Who is in it, with commas between. “Thug” puts Thug 1, Thug 2 and so on on one card
cmd-fight-show = show
    .about = Bring the fight board to the foot of the channel
cmd-fight-end = end
    .about = GM: end the fight in this channel

## The board

fight-title = Fight · Round { $round }
fight-turn = Now: **{ $names }**
    .nobody = It is nobody's turn. **Next** goes on.
    .empty = Tap **Join** to draw a card. The lowest acts first.
fight-skipped = A GM ended the turn for { $name }.
    .time = Time ran out for { $name }.
fight-by-gm = Done by { $gm }, as GM.
fight-notification = Your turn: { $names }, round { $round }
fight-fallen = down
fight-terrified =
    { $rounds ->
        [one] terrified for 1 round
       *[other] terrified for { $rounds } rounds
    }
fight-used =
    { $count ->
        [one] { $action } used
       *[other] both actions used
    }
fight-action-slow = slow action
fight-action-fast = fast action
fight-news = The new round of the fight has news for you.
fight-news-for-gm = The new round has news for the GM.
    .view = View
fight-aim =
    { $weapon ->
        [none] Tap a target to attack.
       *[other] Tap a target to attack: { $weapon }.
    }
fight-unarmed = Unarmed
fight-due = The turn passes { $when }.
fight-paused = The fight is paused, since no person has acted for { $rounds } rounds.
fight-resume = Resume
fight-more = More
fight-spread = Spread out
fight-attack = Attack
fight-next = Next
fight-swap = Swap
fight-join = Join
fight-flee = Flee
fight-add = Add
fight-end = End

## Behind its buttons

fight-pick = Pick a character
    .more = More characters
fight-joining = Who joins the fight?
fight-fleeing = Who leaves the fight? Their card goes back to the deck.
fight-swapping = Whose card is to be swapped?
    .with = With whom does **{ $name }** swap cards?
fight-who-attacks = Who attacks?
fight-adding = Add to the fight
    .picked = NPCs
    .names = By name
    .hint = Thug, The Nix
    .party = Player characters
fight-starting = Start a fight
fight-attacking =
    .at = Target
    .hint = Pick several, and the attackers take them in turn
    .with = With
fight-tactics = Tactics
    .defence = When an NPC is attacked
    .defence-hint = It defends once a round, since that takes its fast action
    .extras = When an NPC hits
    .extras-hint = In the d10 game it rolls the damage that it last did
    .who = Only for
    .who-hint = With nobody picked it is for all NPCs, in later fights too
    .usual = NPCs' tactics: { $defence } · { $extras }
defence-best = Dodge or parry, whichever is better
defence-dodge = Dodge
defence-parry = Parry
defence-none = Take it
defence-ask = Ask me how it defends
extras-damage = All on damage
extras-mental = Make the harm mental, if it can
extras-ask = Ask me how it strikes

## The log

log-fight-start = A fight begins.
log-fight-join = **{ $character }** joins the fight, and draws { $drawn }.
log-fight-flee = **{ $character }** leaves the fight.
log-fight-swap = **{ $character }** swaps cards with **{ $opponent }**.
log-fight-round = Round { $round } of the fight begins.
log-fight-end = The fight ends in round { $round }.
log-fight-tactics =
    { $character ->
        [none] The NPCs' tactics are now: { $defence } · { $extras }.
       *[other] The tactics of **{ $character }** are now: { $defence } · { $extras }.
    }
recap-fights =
    { $count ->
        [one] 1 fight
       *[other] { $count } fights
    }

## Refusals

error-fight-none-here = There is no fight in this channel. A GM starts one with `/fight start`.
error-fight-over = That fight is over. A GM starts another with `/fight start`.
error-fight-under-way = This channel has a fight already. **Add**, under **More** on its board, brings more into it, and `/fight end` ends it.
    .offer = Show the board
error-fight-end = End the fight, in round { $round }? Its cards and rounds cannot be brought back, and its rolls can no longer be pushed. Harm and terror stay.
    .offer = End the fight
error-fight-elsewhere =
    { $others ->
        [0] **{ $name }** is in another fight, and would lose their card there.
       *[other] **{ $name }** and { $others } more are in another fight, and would lose their cards there.
    } Go on?
    .offer = Leave that fight
error-fight-full = That would make { $count } combatants, and a fight holds { $limit }. Name fewer, or take some out with **Flee**, under **More**.
error-fight-already-in = **{ $name }** is in the fight already, with a card on the board.
error-fight-no-character =
    { $gm ->
        [yes] You have no player character. Bring NPCs into the fight with **Add**, under **More**.
       *[no] You need a character to join. Make one, and tap **Join** again.
    }
    .offer = Make a character
error-fight-nobody-named = That adds nobody. Pick an NPC, or type a name.
error-fight-not-in = You have nobody in this fight. Tap **Join** first.
error-fight-empty = Nobody is in this fight yet. Tap **Join**, or as a GM **More** and **Add**.
error-fight-left = That character is no longer in the fight. `/fight show` shows who is.
error-fight-turn-over = That turn is already over, so nothing was changed. `/fight show` shows whose it is now.
error-fight-not-your-turn =
    { $npc ->
        [yes] The turn belongs to **{ $name }**. A GM ends it.
       *[no] The turn belongs to **{ $name }**. Their player or a GM ends it.
    }
error-fight-same-card = Those two hold the same card. Pick someone else to swap with.
error-fight-nobody-to-swap-with = **{ $name }** has nobody to swap with. A player swaps with another player's character, and a GM with anyone.
error-fight-fallen = **{ $name }** is down, and cannot attack until someone has helped them.
error-fight-no-values = **{ $name }** has no values to attack with. Fill in the sheet, which `/sheet show` opens.
error-fight-not-yours = The turn belongs to **{ $name }**. **Attack** lets you attack out of turn.
error-fight-has-attacked = This turn's attack has been made, and the turn passes once it is settled. **Attack** makes another.
error-fight-target-down = **{ $name }** is down already. Tap another target.
error-fight-attack-changed = The fight has changed since that form opened, so nobody attacked. Tap **Attack** again.
error-fight-too-many-targets = That is more targets than attackers. Pick at most { $count }.
error-fight-for-player = Attack **{ $target }** for **{ $name }**, in place of their player? The table will see who rolled.
    .offer = Attack for them
error-fight-not-paused = The fight is not paused. `/fight show` shows whose turn it is.

## Help

help-topic-fights = Fights
    .text =
        A GM runs `/fight start` and names the NPCs. Tap **Join** on the board to draw a card. The lowest acts first.
        - **Tap a target** to attack with your last weapon. **Attack** lets you choose, also out of turn.
        - The turn passes when the attack is settled. **Next** ends a turn with no attack, and a GM can end anyone's.
        - **More** has **Swap** and **Flee**, and for a GM **Add**, **Tactics** and **End**.
        - **NPCs** defend once a round and strike by themselves, as **Tactics** says.
        - **Copies** of an NPC share a card if the GM names them without their numbers, and attack together.
        - **Terror** counts down with your own turns, and injury clocks with the rounds.
        - With a `pace` in `/table settings`, a fight by post goes on when someone is away.
        - Lost the board? `/fight show` brings it back.
