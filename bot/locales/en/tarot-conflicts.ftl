## Commands

cmd-conflict = conflict
    .about = Tarot conflicts: secret plays, revealed at once
cmd-conflict-start = start
    .about = Open a conflict in this channel
    .skill = The skill that you will mostly use
    .kind = Melee, unless you choose another
    .lethal = A fight to the death, which cannot be raised
    .deadline = Time for each round, such as 5m, 8h or 2d
cmd-conflict-join = join
    .about = Enter the conflict, or change your intent before it begins
    .skill = The skill that you will mostly use
cmd-conflict-begin = begin
    .about = Deal the first hands
cmd-conflict-hand = hand
    .about = See your cards and choose your play, privately
cmd-conflict-status = status
    .about = See the board and the last reveal
cmd-conflict-concede = concede
    .about = Give your opponent their intent, with a “but…”
    .but = Your condition, such as “you do not hurt me”
cmd-conflict-raise = raise
    .about = Refuse your defeat, and raise the stakes
    .intent = Your new intent, with more at stake
    .lethal = Make it a fight to the death
cmd-conflict-leave = leave
    .about = Take your character out of a conflict, from any channel
cmd-conflict-force = force
    .about = GM: play Defensive, or accept defeat, for whoever is missing
cmd-conflict-damage = damage
    .about = GM: correct an actor's damage
    .character = Whose damage
    .boxes = How many boxes should be ticked in all, 0 to 5
cmd-conflict-remove = remove
    .about = GM: take an actor out of their conflict
    .character = Who leaves
cmd-conflict-end = end
    .about = GM: end the conflict here and now
option-intent = intent
    .about = What you get if you win
option-side = side
    .about = A team's name, or an ally's. Without it you stand alone
option-lethal = lethal
option-deadline = deadline
option-auto = auto
    .about = Let the bot play this character
option-but = but
option-boxes = boxes

## The game's words

maneuver-offensive = Offensive
maneuver-preparatory = Preparatory
maneuver-defensive = Defensive
conflict-kind-melee = Melee
conflict-kind-firefight = Firefight
conflict-kind-social = Social
conflict-kind-space = Space
conflict-phase-gathering = gathering
conflict-phase-fighting = under way
conflict-phase-decided = decided
conflict-phase-ended = over
actor-state-choosing = ⏳ choosing
actor-state-ready = ✅ ready
actor-state-out = out
actor-state-conceded = conceded
actor-state-won = won
actor-state-lost = lost
actor-state-deciding = ⏳ accept or raise?
actor-state-accepted = accepted defeat
actor-state-raised = raised the stakes
actor-state-laying = ⏳ laying cards
actor-state-waiting = lays later
departure-left = left the conflict
departure-removed = was taken out of the conflict by a GM
departure-left-server = is out of the conflict, since their player has left the server
conflict-round = Round { $round }
conflict-minutes =
    { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
conflict-hours =
    { $count ->
        [one] 1 hour
       *[other] { $count } hours
    }
conflict-days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }

## Buttons, menus and forms

conflict-join =
    { $raised ->
        [yes] Change intent
       *[no] Join
    }
conflict-begin = Begin
conflict-my-hand = My hand
conflict-leave = Leave
conflict-cancel = Cancel
conflict-resume = Resume
conflict-accept = Accept
conflict-raise = Raise
conflict-lock = Lock in
conflict-lay = Lay
conflict-more =
    { $shown ->
        [yes] Less
       *[no] More
    }
conflict-narrate = Narrate
conflict-hand-over = Hand over
conflict-concede = Concede
conflict-to-channel = Channel
conflict-menu =
    .test = Test card
    .extra = Extra cards
    .discard = Discard
    .target = Target
    .skill = Skill
    .kind = Kind
    .actor = Actor
    .more = More skills…
    .temporary = Temporary
conflict-form-intent = Intent
    .hint = What you get if you win
conflict-form-character = Character
    .hint = Your active character, if left empty
conflict-form-skill = Skill
    .hint = The best one, unless you choose. You can change it for a round
conflict-form-side = Side
    .hint = Allies do not target each other, and win together
    .alone = On my own
    .with = With { $names }
conflict-form-but = They get their intent, but…
    .title = { $name } concedes
    .hint = you do not hurt me
conflict-form-raise = Your new intent
    .title = { $name } raises
    .hint = How you overcome your defeat, and what is now at stake
conflict-form-lethal = To the death
    .choice = Yes, and nobody can raise again
conflict-form-narrate = What happens?
    .title = Round { $round }: { $name } narrates
    .hint = It goes under the reveal, and into the log
conflict-which = For whom?
conflict-which-conflict = You are in several conflicts. Which hand do you want?

## The board

conflict-board =
    { $phase_id ->
        [gathering] A conflict is brewing
        [fighting] Conflict · Round { $round }
       *[other] Conflict · { $phase }
    }
    .lethal = **to the death**
    .deadline = { $time } a round
    .raises =
        { $count ->
            [one] stakes raised once
           *[other] stakes raised { $count } times
        }
    .open = open cards
conflict-auto = played by the bot
conflict-borrowed = in place of their player
conflict-side = side: { $side }
conflict-temporary = temporary cards: { $count }
conflict-gathering =
    { $raised ->
        [yes] Winners may change their intent. When all agree on the new stakes, tap **Begin**.
       *[no] **Join** with an intent. When all agree on the stakes, tap **Begin**.
    }
conflict-due = Time is up { $when }
conflict-closed-dms = I cannot DM { $users }. Tap **My hand** to play here.
conflict-paused = Play is paused, since no person has acted for { $rounds } rounds. Lock in a play or tap **Resume** to go on.
conflict-choose-again = Things have changed, so { $names } must lock in again.
conflict-reminder =
    { $owed_id ->
        [choosing] { $users }: the table is waiting for { $names }. Time is up { $when }, and then I play Defensive for you.
        [laying] { $users }: the table is waiting for { $names }. Time is up { $when }, and then you lay no extra cards.
       *[deciding] { $users }: the table is waiting for { $names }. Time is up { $when }, and then silence counts as **Accept**.
    }
conflict-by = Done by { $gm } for { $users }.
conflict-stand-in = You now hold the hand of **{ $name }**, and { $user } will not see it. **Hand over** gives it to them, now or at any time.
conflict-removed = A GM has taken { $name } out of the conflict. There is nothing more for you to play.
conflict-notify =
    .hand = { $names }: choose your play for round { $round }
    .lay = { $names }: your turn to lay extra cards in round { $round }
    .reveal = Round { $round } is revealed. To narrate: { $names }
    .reminder = Time is running out in the conflict for { $names }
    .raised = The stakes are raised, and a new conflict waits to begin
    .for-you = A GM has acted for { $names } in the conflict
conflict-won =
    { $count ->
        [one] { $names } wins
       *[other] { $names } win
    }
    .narrate = The winner narrates getting that intent, and no more.
conflict-no-winner =
    { $called_off ->
        [yes] The conflict was called off
       *[no] Nobody is left standing, so nobody wins
    }
conflict-but = **{ $name }** conceded, but… { $but }
    .short = But… { $but }
conflict-deciding = { $names }: **Accept** this, or **Raise** the stakes at the price of a locked box.
    .last-box = { $names }: only **Accept** is left, since a raise would lock the fifth box.
conflict-ended =
    { $raised ->
        [yes] The stakes were raised, and play goes on with a new board.
       *[no] The conflict is over, and its damage is cleared.
    }

## The picker

conflict-offer =
    .sealed = value **{ $value }**, effect { $effect }
    .open = value **{ $value }**
conflict-against = vs { $opponents }
conflict-worth =
    { $final ->
        [yes] **Value { $value }, effect { $effect }**
       *[no] **Value { $value }**, extra cards later
    }
conflict-harmless = Your weapon cannot pierce that armour, so this attack would do no damage.
conflict-suits =
    { $count ->
        [one] Extra cards must follow the test card's suit.
       *[other] Your cards may span { $count } suits.
    }
conflict-discarding = discards { $cards }
conflict-help = Rules
    .maneuver = Now tap a maneuver.
    .value = **Value** is your test card plus skill. **Effect** is how many cards you lay.
    .offensive = **Offensive** deals its effect as damage, and leaves you open.
    .preparatory = **Preparatory** stops lower values, and draws its effect in cards.
    .defensive = **Defensive** stops lower values and effects it matches. The rest heals.
    .taps = Tap a maneuver, a suit, **Lock in**.
conflict-locked = ✅ **Locked in:** { $play }
    .instead = Not locked in yet: { $play }
    .change = You can change your mind until the reveal.
conflict-still-choosing = Still choosing: { $names }.
conflict-outdated = ⚠️ This message was out of date, so that tap did nothing. Check the play, then tap again.
conflict-tests = Face up · Round { $round }
    .turn = Extra cards are laid from the highest value down.
    .waiting = Waiting for { $names } to lay extra cards.
    .help = Your turn. Each extra card adds 1 to your effect. Tap **Lay**, with or without any.
conflict-last-lock = ✅ **Locked in.** Yours was the last play of round { $round }. The reveal goes to the channel, and `/conflict status` has it too.
conflict-round-revealed = Round { $round } is over.
conflict-no-cards = You have no cards to play, and the conflict goes on in the channel.

## The reveal

conflict-play = { $maneuver } → { $target } · value **{ $value }**, effect { $effect }
conflict-forced = forced
conflict-attack =
    .worked = { $name } dealt { $dealt } damage to { $target }.
    .outvalued = { $name } was stopped by { $target }, whose value { $their_value } beat { $value }.
    .matched = { $name } was stopped by { $target }, whose effect { $their_effect } was enough against { $effect }.
    .harmless = { $name } could not pierce the armour of { $target }, and so had effect 0.
    .needless = { $name } found { $target } already out, by a value above { $value }.
conflict-fell =
    { $name } was **out** before { $maneuver_id ->
        [offensive] attacking
       *[other] drawing cards
    }, since value { $blow } goes before { $value }.
# The start of a sentence in conflict-cards or conflict-healing.
conflict-subject =
    { $count ->
        [0] { $name }
       *[other] { $name } stopped { $names } and
    }
conflict-cards =
    .held =
        { $subject } has { $count ->
            [one] 1 temporary card
           *[other] { $count } temporary cards
        } for the next round.
    .short = { $subject } has { $count } of { $effect } temporary cards, since the deck is empty or the hand full.
    .too-late = { $subject } draws no cards, having no round left to play.
    .unstopped = { $subject } prepared unhindered.
    .outvalued = { $subject } draws no cards, since { $target } had value { $their_value } against { $value }.
    .matched = { $subject } draws no cards, since { $target } defended with effect { $their_effect } against { $effect }.
conflict-healing =
    .healed =
        { $spent ->
            [0] { $subject } healed { $healed }.
           *[other] { $subject } healed { $healed }, after spending { $spent } of effect { $effect } on defence.
        }
    .unhurt = { $subject } took no damage, with nothing to heal.
    .spent = { $subject } spent all of effect { $effect } on defence, with none left to heal.
    .outvalued = { $subject } could not heal, since { $target } had value { $their_value } against { $value } and effect { $their_effect } against { $effect }.
    .matched = { $subject } could not heal, since { $target } defended with effect { $their_effect } against { $effect }.
conflict-remedy =
    .offensive = Attacking left { $name } open. A Defensive with effect { $top_effect }, or with a value above { $top_value }, would have stopped { $names }.
    .preparatory = To stop { $names }, { $name } needed a value above { $top_value }, or a Defensive with effect { $top_effect }.
    .defensive = { $name } fell short: stopping { $names } needed effect { $top_effect } (not { $effect }), or a value above { $top_value } (not { $value }).
conflict-out = { $name } is **out**.
conflict-temporary-lost =
    { $count ->
        [one] { $name } lost 1 temporary card.
       *[other] { $name } lost { $count } temporary cards.
    }
conflict-narrates =
    { $count ->
        [one] { $names } narrates.
       *[other] { $names } narrate together.
    }
conflict-told-by =
    { $by_gm ->
        [yes] Told by a GM, for { $name }
       *[no] Told by { $name }
    }

## The log, and the news in the channel

log-tarot-start = **{ $character }** opened a conflict. Intent: { $intent }
log-tarot-join =
    { $again ->
        [yes] **{ $character }** now has the intent: { $intent }
       *[no] **{ $character }** joins the conflict. Intent: { $intent }
    }{ $before ->
        [none] { "" }
       *[other] { " " }(before: { $before })
    }
log-tarot-begin = The conflict begins, and the hands are dealt by DM.
log-tarot-round = Round { $round } was revealed.
    .play = **{ $name }** · { $maneuver } → { $target } · value { $value }, effect { $effect } · { $outcome }
    .boxes = Damage: { $changes }
    .damage = { $name } { $before } → { $after }
log-tarot-npc_play = **{ $character }** had value { $value }: { $cards } · { $skill }
log-tarot-narrate =
    { $again ->
        [yes] **{ $character }** retells round { $round }:
       *[no] **{ $character }** narrates round { $round }:
    }
log-tarot-force =
    { $deadline ->
        [yes] Time ran out
       *[no] The GM moves on
    }, so **{ $character }** { $laying ->
        [yes] lays no extra cards.
       *[no] plays Defensive.
    }
log-tarot-resume = Play goes on.
log-tarot-damage =
    The GM set the damage of **{ $character }** { $before ->
        [none] to { $damage }
       *[other] from { $before } to { $damage }
    }{ $reopened ->
        [yes] . Nobody has won after all, and play goes on with fresh hands.
       *[no] .
    }
log-tarot-hand_over = **{ $character }** is now in the hands of their own player.
log-tarot-concede =
    { $by_gm ->
        [yes] The GM concedes for **{ $character }**, but… { $but }
       *[no] **{ $character }** concedes, but… { $but }
    }
log-tarot-leave = **{ $character }** { $why }.
log-tarot-deleted = A character was deleted, and so has left the conflict.
log-tarot-win = **{ $character }** won the conflict. Intent: { $intent }
log-tarot-no_winner = Nobody won the conflict.
log-tarot-accept =
    { $deadline ->
        [yes] Time ran out, so **{ $character }** accepts defeat.
       *[no]
            { $by_gm ->
                [yes] The GM moves on, so **{ $character }** accepts defeat.
               *[no] **{ $character }** accepts defeat.
            }
    }
log-tarot-raise =
    { $by_gm ->
        [yes] The GM raises the stakes for **{ $character }**
       *[no] **{ $character }** raises the stakes
    }{ $lethal ->
        [yes] , **to the death** (locked boxes: { $locked }). New intent: { $intent }
       *[no] { " " }(locked boxes: { $locked }). New intent: { $intent }
    }
log-tarot-end =
    { $channel_gone ->
        [yes] The conflict ended with its channel, and its damage is cleared.
       *[no] The conflict is called off, and its damage is cleared.
    }

## Refusals

error-conflict-none-here = There is no conflict going on in this channel. Open one with `/conflict start`.
error-conflict-already-here = This channel already has a conflict. See it with `/conflict status`, or start yours in a thread.
error-conflict-elsewhere = **{ $name }** is already in a conflict, in { $channel }. Finish or leave that one first.
    .offer = Leave that conflict
error-conflict-over = That conflict is over. `/conflict status` shows what is going on now.
error-conflict-begun = The conflict has already begun. If you are in it, tap **My hand**.
error-conflict-not-begun = The conflict has not begun. Tap **Begin** when everyone has joined, or **Leave** to step out.
error-conflict-closed = After a raise only the winners and the raisers go on, on the sides that they had. Wait for the next conflict.
error-conflict-full = A conflict holds { $limit } actors. Someone must leave before another can join.
error-conflict-one-side = A conflict needs two sides. Have an opponent **Join** first.
error-conflict-not-in = You are not in this conflict. You can **Join** one before it begins.
error-conflict-no-seat = You are not in a conflict. Tap **Join** on one that has not begun, or open one in a channel with `/conflict start`.
error-conflict-character-not-in = **{ $name }** is not in a conflict. `/conflict status` shows who is.
error-conflict-which-actor = You play several actors here: { $names }. Name one in the `character` option.
error-conflict-not-your-hand = That hand is not yours. **My hand** shows your own.
error-conflict-hand-is-gone = You no longer hold this hand. Its actor has been taken out of the conflict, or handed over to their player. `/conflict status` shows how it goes on.
error-conflict-hand-is-held = Someone else entered **{ $name }**, and holds the hand. You can take it over, with its cards.
    .offer = Take over
error-conflict-handed-over = **{ $name }** is already with their own player, who can tap **My hand**.
error-conflict-face-up = The tests are face up, so **{ $name }** cannot concede until this round is resolved. Tap **My hand** to see whose turn it is.
error-conflict-delete-face-up = The tests are face up, so **{ $name }** cannot be deleted until this round is resolved. Finish it first, or ask a GM.
error-conflict-tests-are-up = The tests are face up, so your play stands. Only extra cards can be added now.
    .offer = My hand
error-conflict-not-your-turn = **{ $name }** does not have the turn to lay cards. **My hand** shows who has.
error-conflict-round-over = That round is over for you, so nothing was changed.
    .offer = My hand
error-conflict-choice-gone = That choice is no longer open. Choose again from your hand as it is now.
    .offer = My hand
error-conflict-actor-out = **{ $name }** is out or has conceded, and takes no more part in the rounds. `/conflict status` shows how it goes on.
error-conflict-winner-waits = **{ $name }** has won, and stays until { $names } has chosen to accept or raise. A GM can move on with `/conflict force`.
error-conflict-force-play =
    { $count ->
        [0] Nobody has locked in for round { $round } yet.
       *[other] Locked in for round { $round }: { $ready }.
    } Play Defensive for **{ $names }**, in place of anything that they are choosing? It cannot be taken back.
    .offer = Force the round
error-conflict-force-bot = Only the bot is left to play, for **{ $names }**. Let it play on from round { $round }? It cannot be taken back.
    .offer = Play on
error-conflict-call-off =
    { $phase_id ->
        [fighting] Call off the conflict of **{ $names }** in round { $round }? Nobody wins, and the hands and damage are gone for good.
       *[other] Call off the conflict of **{ $names }** before it begins? It cannot be reopened.
    }
    .offer = Call it off
error-conflict-let-stand = The win of **{ $winners }** stands. End here, so that **{ $names }** cannot raise the stakes?
    .offer = End it
error-conflict-accept = Accept defeat for **{ $names }**? There is no raising after that.
    .offer = Accept defeat
error-conflict-take-out = Take **{ $name }** out of the conflict for good?{ $then ->
        [won] { " " }The win goes to **{ $winners }**.
        [over] { " " }That ends the conflict.
       *[none] { "" }
    }
    .offer = Take out
error-conflict-concede = Concede for **{ $name }** in round { $round }? It cannot be taken back, and no raise can follow.{ $then ->
        [won] { " " }The win goes to **{ $winners }**.
        [over] { " " }That ends the conflict.
       *[none] { "" }
    }
    .offer = Concede
error-conflict-delete = **{ $name }** is in a conflict. `/undo` can bring them back, but not into it. Delete them?{ $then ->
        [won] { " " }The win goes to **{ $winners }**.
        [over] { " " }That ends the conflict.
       *[none] { "" }
    }
    .offer = Delete
error-conflict-correct =
    Set the damage of **{ $name }** from { $before } to { $damage }? { $loss ->
        [hand] That puts them out, and their hand is gone for good.
        [tests] The tests that are face up are handed back, and round { $round } starts over.
        [raises] The verdict no longer holds then, and the raises are void.
       *[temporary] Their temporary cards are then gone for good.
    }
    .offer = Set the damage
error-conflict-force-lay = It is the turn of **{ $names }** to lay extra cards in round { $round }. Lay none for them? It cannot be taken back.
    .offer = Lay none
error-conflict-force-accept = Accept defeat for **{ $names }**? They can then no longer raise, and the table is told that you did it.
    .offer = Accept for them
error-conflict-concede-for = **{ $name }** is someone else's to play. Concede for them? The table is told that you did it.
    .offer = Concede for them
error-conflict-raise-for = **{ $name }** is someone else's to play. Raise the stakes for them? The table is told that you did it.
    .offer = Raise for them
error-conflict-moved-on = Play has moved on since I asked, so nothing was done. `/conflict status` shows whom the table is waiting for.
error-conflict-not-narrator = Round { $round } is for **{ $names }** to narrate. Help them with ideas in the channel.
error-conflict-too-late-to-narrate = It is too late to narrate round { $round } here. Tap **Narrate** on a newer reveal, or tell it in the channel.
error-conflict-concede-to-leave = **{ $name }** is in the thick of it, and the way out is to concede.
    .offer = Concede
error-conflict-not-yours-to-cancel = Only a GM or whoever opened the conflict can cancel it. You can **Leave** instead.
error-conflict-nothing-stated = That is empty. Say it in a few words.
error-conflict-bad-deadline = I cannot use “{ $typed }” as a deadline. Give 1 minute to { $days } days, such as `5m`, `8h` or `2d`.
error-conflict-not-paused = Play has already been resumed. Tap **My hand** to choose.
error-conflict-not-a-loser = Only someone who has just lost a conflict can accept or raise. `/conflict status` shows whom the table is waiting for.
error-conflict-answered = **{ $name }** has already answered. `/conflict status` shows what comes next.
error-conflict-conceded = **{ $name }** conceded, and so cannot raise. The intent stands, with the “but…”.
error-conflict-lethal = A fight to the death cannot be raised. It can only be fought out or conceded.
error-conflict-last-box = Another raise would lock the fifth box of **{ $name }**, and leave no cards to play. Only **Accept** is left.
