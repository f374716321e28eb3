## Commands

cmd-tarot = tarot
    .about = Skills, equipment and quick tests for the tarot game
cmd-tarot-skill = skill
    .about = Add or change a tarot skill
    .name = What the skill is called
    .value = What it adds to the test card
    .knowledge = Each level allows cards of one more suit
cmd-tarot-remove = remove
    .about = Take a tarot skill off the sheet
    .skill = The skill to remove
cmd-tarot-equip = equip
    .about = Set a weapon and armour
    .weapon = One from the list, or any level
    .armour = One from the list, or any level
cmd-tarot-test = test
    .about = Make the best play from a fresh hand of five
    .skill = Any skill on the sheet
    .difficulty = The value to reach
    .note = What the test is for
cmd-tarot-oppose = oppose
    .about = Settle it at once: the higher value wins
    .opponent = Who stands against you
    .skill = Any skill on your sheet
    .against = The opponent's skill, if not the same as yours
    .note = What the test is for
option-knowledge = knowledge
option-weapon = weapon
option-armour = armour
option-against = against

## Cards and equipment

suit-swords = Swords
suit-cups = Cups
suit-wands = Wands
suit-coins = Coins
tarot-card =
    { $rank ->
        [1] Ace of { $suit }
        [11] Page of { $suit }
        [12] Knight of { $suit }
        [13] Queen of { $suit }
        [14] King of { $suit }
       *[other] { $rank } of { $suit }
    }
tarot-gear-unarmed = Unarmed
tarot-gear-chemical = Chemical weapon
tarot-gear-gauss = Gauss weapon
tarot-gear-cataphract-cannon = Cataphract cannon
tarot-gear-tank-gun = Tank gun
tarot-gear-artillery = Artillery
tarot-gear-unarmoured = Unarmoured
tarot-gear-body-armour = Body armour
tarot-gear-cuirass = Cuirass
tarot-gear-cataphract = Cataphract
tarot-gear-combat-vehicle = Combat vehicle
tarot-gear-heavy-combat-vehicle = Heavy combat vehicle
tarot-gear-warship = Warship
tarot-gear-heavy-cruiser = Heavy cruiser
tarot-number-skill = A skill
tarot-number-knowledge = Knowledge
tarot-number-weapon = A weapon
tarot-number-armour = Armour
tarot-number-damage = Damage
tarot-number-difficulty = The difficulty

## The sheet

tarot = Tarot
tarot-damage = Damage { $damage } { $boxes }
tarot-locked = { $count } locked
tarot-glance = Tarot: { $damage }
tarot-hand-size = Hand size { $size }
tarot-weapon = Weapon: { $gear }
tarot-armour = Armour: { $gear }
tarot-knowledge = Knowledge { $level }
tarot-skill =
    { $knowledge ->
        [0] { $skill } **{ $value }**
       *[other] { $skill } **{ $value }** (knowledge { $knowledge })
    }
tarot-skill-worth = +{ $value }, knowledge { $knowledge }
tarot-no-skill = No skill
tarot-skills-later = The skills are on a later page.
tarot-test-menu = Tarot test
tarot-add-skill = Add a tarot skill
    .name = Name
    .value = Value
    .knowledge = Knowledge
tarot-fixed-at-begin = A conflict that has already begun keeps the old numbers.

## Quick tests

tarot-verdict =
    { $success ->
        [yes] Success against difficulty { $difficulty }
       *[no] Failure against difficulty { $difficulty }
    }
tarot-wins = { $name } wins
tarot-draw = A draw
tarot-unused = Not laid: { $cards }

## The log

log-tarot-skill = **{ $character }** has { $skill } **{ $value }**, knowledge { $knowledge }.
log-tarot-remove_skill =
    { $value ->
        [none] **{ $character }** no longer has the skill { $skill }.
       *[other] **{ $character }** no longer has the skill { $skill }, which was { $value } with knowledge { $knowledge }.
    }
log-tarot-equip = **{ $character }** · { $gear }
log-tarot-play =
    { $value ->
        [none] **{ $name }**: effect { $effect }
       *[other] **{ $name }**: value **{ $value }**, effect { $effect }
    }
log-tarot-test =
    { $success ->
        [yes] Tarot test by { $play }. Success.
        [no] Tarot test by { $play }. Failure.
       *[none] Tarot test by { $play }.
    }
log-tarot-oppose = { $first }, against { $second }. { $verdict }.

## Refusals

error-tarot-unknown-skill = **{ $name }** has no skill called “{ $typed }”. Pick one from the list, or add it with `/tarot skill`.
error-tarot-too-many-skills = A sheet holds { $limit } tarot skills. Make room with `/tarot remove`.
error-tarot-opposing-self = **{ $name }** cannot be their own opponent. Pick someone else.
error-tarot-npc-skill = **{ $name }** is an NPC, whose skill only a GM can choose. Leave `against` out, or ask your GM.
error-tarot-not-in-hand = One of those cards is no longer in your hand. Choose again.
error-tarot-must-discard = First choose { $count } to **Discard** under **More**, since you hold more than your hand size.
error-tarot-no-maneuver = Choose a maneuver: **Offensive**, **Preparatory** or **Defensive**.
error-tarot-no-test-card = Choose a suit, or a **Test card** under **More**.
error-tarot-extra-cards-later = With open cards, extra cards are laid once the tests are face up. Tap **Lock in** with a test card first.
error-tarot-no-target = Choose a **Target** among your opponents.
error-tarot-too-many-suits = Those cards span { $suits } suits, and this play allows { $allowed }. Take some out of **Extra cards**.
error-tarot-no-cards-left = Every card is in someone's hand, so there is none to deal. Try again after the reveal.
