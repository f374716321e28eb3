## The game's words

edge-plain = Plain roll
edge-advantage = Advantage
edge-disadvantage = Disadvantage
d10-number-dice = The number of dice
d10-number-keep = The number of dice to keep
d10-number-target = The target
d10-number-advantages = The number of advantages
d10-number-boosts = The number of boosts
d10-number-maximum = Maximum life
d10-number-life = Life
d10-number-damage = Damage
d10-number-healing = Healing
d10-number-metres = The height in metres
d10-number-minutes = The number of minutes
d10-number-hours = The number of hours
d10-game = d10 game
d10-constitution = Constitution
d10-common-statuses = Frightened, Nauseous, Disoriented
d10-list-attributes = Attributes
d10-list-skills = Skills
d10-list-traits = Stunts and aspects
d10-list-statuses = Statuses
d10-entry-attribute = Attribute
d10-entry-skill = Skill
d10-entry-stunt = Stunt
d10-entry-aspect = Aspect
d10-entry-life = Life
trait-kind-stunt = Stunt
trait-kind-aspect = Aspect
edge-source-situation = Situation
edge-source-stunt = Stunt
edge-source-aspect = Aspect
edge-source-boost = Boost
edge-source-status = Status
edge-source-untrained = Untrained
edge-source-second-attack = Two attacks
life-state-conscious = Conscious
life-state-unconscious = Unconscious
life-state-dying = Dying
life-state-dead = Dead
boost-reason-first-use = first use of a skill
boost-reason-roll = spent on a roll
boost-reason-help = help
boost-reason-description = a vivid description
boost-reason-gm = the GM's call

## Commands

cmd-d10 = d10
    .about = The d10 game: roll and keep
cmd-d10-roll = roll
    .about = Roll a skill, and keep as many dice as its attribute
    .skill = The skill to roll, or a bare attribute
    .target = The total to reach
    .advantages = How many advantages the situation gives
    .disadvantage = The situation gives a disadvantage
    .boost = Spend a boost for an advantage
    .second_boost = Spend another, to turn a disadvantage into an advantage
cmd-d10-attack = attack
    .about = Attack once, or twice at a disadvantage
    .skill = The skill to attack with
    .second = Attack twice this round, both times at a disadvantage
    .target = { cmd-d10-roll.target }
    .advantages = { cmd-d10-roll.advantages }
    .disadvantage = { cmd-d10-roll.disadvantage }
    .boost = Spend a boost on the first attack
    .second_boost = Spend another, on the second attack if there is one
    .at = Who is attacked. They can answer, and you enter the damage
cmd-d10-pool = pool
    .about = Roll and keep without a sheet
    .dice = How many d10 to roll
    .keep = How many of the highest to keep
    .target = { cmd-d10-roll.target }
    .advantages = { cmd-d10-roll.advantages }
    .disadvantage = { cmd-d10-roll.disadvantage }
cmd-d10-set = set
    .about = Enter a whole character: as one line, or with no values in a form
    .values = Like this: Melee 2, Swords 4 (Melee), Constitution 3, Life 12
cmd-d10-attribute = attribute
    .about = Add or change an attribute
    .name = Any name. The rules for life use Constitution
    .value = How many dice its skills keep
cmd-d10-skill = skill
    .about = Add or change a skill
    .name = Any name
    .value = How many dice it rolls
    .attribute = The attribute that it belongs to
cmd-d10-stunt = stunt
    .about = Save a stunt to pick for rolls
    .name = What it is called
    .disadvantage = It gives a disadvantage instead of an advantage
cmd-d10-aspect = aspect
    .about = Save an aspect to pick for rolls
    .name = { cmd-d10-stunt.name }
    .disadvantage = { cmd-d10-stunt.disadvantage }
cmd-d10-status = status
    .about = Add or remove a status, which gives a disadvantage by itself
    .name = Frightened, Nauseous or any other
    .fits = The skills or attributes that it fits, with commas. All, if left out
    .remove = It is over
cmd-d10-remove = remove
    .about = Remove an attribute, skill, stunt, aspect or status
    .name = What to take off the sheet
cmd-d10-help = help
    .about = Help another character, who gets a boost
    .ally = Who is helped
cmd-d10-boost = boost
    .about = GM: give a boost, such as for a vivid description
    .character = Who gets it
    .amount = How many, if not one
    .remove = Take them away instead
cmd-d10-life = life
    .about = Set a character's life
    .maximum = Life when unhurt
    .current = Life just now
cmd-d10-damage = damage
    .about = Take damage
    .amount = How much life is lost
cmd-d10-heal = heal
    .about = Regain life, as from a potion or a healer
    .amount = How much life comes back
cmd-d10-fall = fall
    .about = Fall, and take 1d10/2 damage for every 10 metres
    .metres = How far
cmd-d10-time = time
    .about = GM: let minutes pass, in which the dying lose life
    .minutes = Minutes of the story
    .character = Only this one, instead of everyone who is dying
cmd-d10-stabilise = stabilise
    .about = A healer stops a dying character's loss of life
    .character = Who is dying, if not your active character
cmd-d10-rest = rest
    .about = Rest, and heal (1 + Constitution) × the doctor's modifier
    .hours = Hours of unbroken rest, if not 6
    .doctor = The doctor's modifier, such as 2. It is 1 without a doctor
cmd-d10-state = state
    .about = GM: knock a character out, wake them, or declare them dead
    .state = How they are from now on
option-boost = boost
option-second_boost = second_boost
option-second = second
option-using = using
    .about = Stunts and aspects that apply, with commas
option-waive = waive
    .about = Statuses that do not fit this roll, with commas
option-who = who
option-at = at
option-fits = fits
option-ally = ally
option-amount = amount
option-maximum = maximum
option-current = current
option-metres = metres
option-minutes = minutes
option-hours = hours
option-doctor = doctor
option-state = state

## Rolls

d10-pool = Roll { $dice }, keep { $keep }
d10-total = { $what }: { $total }
d10-attack = Attack { $number }
d10-verdict =
    { $met ->
        [yes] **Success**, { $margin } against { $target }
       *[no] **Missed**, { $margin } against { $target }
    }
d10-botch = Botch
    .told = **Botch!** Something bad happens.
d10-missed = GM: a miss need not be failure, just noisy or slow.
d10-attempt = With { $edge_id ->
        [advantage] advantage
       *[disadvantage] disadvantage
    }: { $dice }
    .other = Other attempt ({ $total }): { $dice }
d10-sources = { $edge }: { $sources }
d10-more = { $count } more
d10-waived = Waived: { $statuses }
d10-terms = Rolls { $skill } { $dice }, keeps { $attribute } { $keep }
    .bare = Rolls and keeps { $attribute } { $keep }
d10-boosts =
    { $count ->
        [one] 1 boost
       *[other] { $count } boosts
    }
    .first-use = First use this session: +1 boost
    .spared = Boost not needed, so kept
    .held = Boosts left: { $count }
d10-reward = GM: boost for description
    .short = GM: boost
d10-rewarded = The description earned a boost.

## Life

d10-life = Life **{ $life }**/{ $maximum }
d10-minutes-left =
    { $minutes ->
        [one] dead in 1 minute
       *[other] dead in { $minutes } minutes
    }
d10-stable = stable
d10-fall-dice = { $count }d10: ({ $dice }) ÷ 2
d10-stabilise = Stabilise
d10-minute = GM: a minute passes
d10-adjust =
    .damage = d10: take life
    .heal = d10: heal
d10-see-party = Time passed for more than fit here. `/party` shows everyone.

## The sheet

d10-trait = { $name } ({ $kind }{ $disadvantage ->
        [yes] , disadvantage
       *[no] { "" }
    })
d10-status = Status **{ $name }**: disadvantage on { $fits }
d10-every-roll = every roll
d10-on-later-pages = The sheet's later pages list them all.
d10-fill-in = Fill in d10
d10-edit = Edit d10
d10-all-skills = All d10 skills
d10-menu = Roll a d10 skill
    .boost = Roll with a boost
    .part =
        { $boost ->
            [yes] With a boost: { $span }
           *[no] { $span }
        }
d10-form =
    { $whole ->
        [yes] d10: { $name }
       *[no] Add or change: { $name }
    }
d10-form-attributes = Attributes
    .hint = Melee 2, Constitution 3
d10-form-skills = Skills, each with its attribute
    .hint = Swords 4 (Melee)
d10-form-life = Maximum life
    .hint = 12, or 9/12 if hurt
d10-form-stunts = Stunts, one a line
    .hint = Feint
d10-form-aspects = Aspects, one a line
    .hint = (-) marks a disadvantage: Hot-headed (-)

## The log

log-d10-roll = **{ $character }** rolled { $what }: **{ $total }**
    .pool = { $what }: **{ $total }**
log-d10-set = The d10 sheet of **{ $character }** is saved.
log-d10-attribute = **{ $character }** has the attribute **{ $name } { $value }**.
log-d10-skill = **{ $character }** has the skill **{ $name } { $value }** ({ $attribute }).
log-d10-trait =
    { $disadvantage ->
        [yes] { $kind } of **{ $character }**: **{ $name }**, a disadvantage when picked for a roll.
       *[no] { $kind } of **{ $character }**: **{ $name }**, an advantage when picked for a roll.
    }
log-d10-status = **{ $character }** has the status **{ $name }**: a disadvantage on { $fits }.
log-d10-remove = **{ $character }** no longer has **{ $name }**.
log-d10-boost = Boosts of **{ $character }**: { $before } → **{ $boosts }** ({ $reason })
    .at-once = **{ $character }** earns a boost for a skill's first use, and spends it on that roll.
    .full = **{ $character }** gets no boost, since nobody can hold more than { $boosts }.
d10-was = was { $old }
d10-removed = { $entry } removed
d10-by = By { $user }
    .rolled = Rolled by { $user }
log-d10-heal = **{ $character }** heals **{ $healed }**.
log-d10-help = **{ $character }** helps **{ $ally }**, who gets a boost.
log-d10-life = The life of **{ $character }** is set.
log-d10-state =
    { $state_id ->
        [conscious] **{ $character }** is awake.
        [unconscious] **{ $character }** is out cold.
        [dying] **{ $character }** is losing life.
       *[dead] **{ $character }** has died.
    }
log-d10-damage = **{ $character }** takes **{ $damage }** damage.
log-d10-fall =
    { $damage ->
        [0] **{ $character }** falls { $metres } m unhurt. Each full 10 m does 1d10/2, rounded down.
       *[other] **{ $character }** falls { $metres } m and takes **{ $damage }** damage.
    }
log-d10-time =
    { $minutes ->
        [one] A minute passes for **{ $character }**.
       *[other] { $minutes } minutes pass for **{ $character }**.
    }
log-d10-stabilise = **{ $character }** is stabilised, and loses no more life.
log-d10-rest =
    { $doctor ->
        [1] **{ $character }** rests for { $hours } hours and heals **{ $healed }**.
       *[other] **{ $character }** rests for { $hours } hours with a doctor (×{ $doctor }) and heals **{ $healed }**.
    }

## Refusals

d10-who = { $who ->
        [none] That character
       *[other] **{ $who }**
    }
d10-sheet-of = { $who ->
        [none] the d10 sheet
       *[other] the d10 sheet of **{ $who }**
    }
error-d10-unknown = There is no “{ $typed }” under { $where } on { d10-sheet-of }. Pick from the list as you type, or add it with `/d10 { $where_id ->
        [attributes] attribute
        [traits] stunt
        [statuses] status
       *[skills] skill
    }`.
error-d10-no-skills = **{ $name }** has no d10 skills yet, so “{ $typed }” cannot be rolled. Fill in the sheet here, or with `/d10 skill`.
    .offer = { d10-fill-in }
error-d10-not-on-sheet = There is nothing called “{ $typed }” on { d10-sheet-of }. Pick from the list as you type.
error-d10-fits-nothing = “{ $typed }” is neither a skill nor an attribute on { d10-sheet-of }. Pick from the list, or leave `fits` out for every roll.
error-d10-attribute-missing = **{ $skill }** needs the attribute **{ $attribute }**, which { d10-sheet-of } lacks. Add that too, for example with `/d10 attribute`.
error-d10-attribute-in-use = **{ $skill }** belongs to **{ $attribute }**. Remove that skill first, or give it another attribute.
error-d10-skill-needs-attribute = The skill **{ $skill }** needs its attribute in brackets, like this: Swords 4 (Melee).
error-d10-keeps-nothing = **{ $attribute }** is 0 on { d10-sheet-of }, so **{ $skill }** would keep no dice. Raise it with `/d10 attribute`.
error-d10-list-full = There is room for { $limit } under { $where } on { d10-sheet-of }. Make room with `/d10 remove`.
error-d10-unreadable = I could not read “{ $typed }”. Use whole numbers and commas, like this: `Melee 2, Swords 4 (Melee), Life 12, Stunt: Feint`.
error-d10-run-together = In “{ $typed }” I cannot tell where the name ends and a value begins. Put a comma between them, or save that name with `/d10 stunt` or `/d10 aspect`.
error-d10-title-or-name = “{ $typed }” looks like a title that has run into the first name. Leave the title out, or add that attribute with `/d10 attribute`.
error-d10-short-for-several = “{ $typed }” could be short for { $names }. Write it out.
error-d10-unhurt = { d10-who } is unhurt. `/d10 life` raises the maximum.
error-d10-entered-twice = **{ $name }** is given twice. Give it once.
error-d10-too-few-boosts =
    { $held ->
        [0] { d10-who } has no boost to use. Help, a vivid description or a skill's first use in a session earns one.
       *[other] That is more boosts than the { $held } on { d10-sheet-of }. Use fewer.
    }
error-d10-no-second-attack = A second attack costs a disadvantage, and this roll already has its one: **{ $cause }**. Attack once.
error-d10-help-self = **{ $name }** cannot be their own helper. Name someone else.
error-d10-already-rewarded = That description has had its boost. `/d10 boost` gives more.
error-d10-no-life = There is no life yet on { d10-sheet-of }. Set it with `/d10 life`.
error-d10-no-constitution = Dying and healing go by the attribute **Constitution**, so { d10-sheet-of } needs it. Set it with `/d10 attribute`.
d10-go-on =
    { $gm ->
        [yes] Go on?
       *[no] Only a GM can take that back. Go on?
    }
    .offer = Yes, go on
error-d10-death =
    { $life ->
        [none] That kills **{ $who }**.
       *[other] That kills **{ $who }**, at life { $life }.
    } { d10-go-on }
    .offer = { d10-go-on.offer }
error-d10-deadly-blow = { $amount } damage may kill **{ $who }**. Only a GM can take that back. Go on?
    .offer = { d10-go-on.offer }
error-d10-deadly-fall = A fall of { $metres } m can kill **{ $who }**, whose life is { $life }. { d10-go-on }
    .offer = { d10-go-on.offer }
error-d10-deadly-time =
    { $minutes ->
        [one] One more minute
       *[other] A wait of { $minutes } minutes
    } kills **{ $who }**. Go on?
    .offer = { d10-go-on.offer }
error-d10-risk-moved-on = The life of **{ $who }** has moved on to { $life } since that question. Run the command again.
error-d10-dead = { d10-who } is dead. Only a GM can change that, with `/d10 life`, `/d10 state` or `/undo`.
error-d10-unconscious =
    { $state_id ->
        [dying] { d10-who } is unconscious and dying, and cannot act. A healer stops the loss with `/d10 stabilise`.
       *[unconscious] { d10-who } is unconscious, and cannot act. They wake when `/d10 rest` leaves them above 0 life, or when the GM says so.
    }
error-d10-not-dying = { d10-who } is not dying, so nothing needs to change. `/party` shows how everyone is.
error-d10-nobody-dying = Nobody is dying, so the minutes change nothing. For healing, use `/d10 rest`.
error-d10-life-moved-on = The life of **{ $who }** has moved on to { $life } since that message. Use the newest one, or `/d10 time`.
error-d10-rest-while-dying = { d10-who } is dying, and heals nothing by rest. Have a healer use `/d10 stabilise` first.
error-d10-rest-too-short = A rest of { $hours } h heals nothing. It takes at least { $least } unbroken hours.
error-d10-bad-doctor = The doctor's modifier must be a number from 0 to { $limit }. Leave it out if there is no doctor.
error-d10-state-against-life = “{ $state }” does not go with a life of { $life } on { d10-sheet-of }. Change the life too; `/d10 life` sets it.
