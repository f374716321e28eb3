## The GM's screen, and a player's More

party-more = More
party-gm = GM
screen = GM's screen
    .nothing = The table is waiting for nobody.
    .waiting = The table is waiting for:
    .more = And { $count } more.
    .refresh = Refresh
    .games = Another game's buttons…
    .switch = Play another character…
    .elsewhere = Something is open there
error-tool-idle = Things have changed, and that button has nothing to do just now.

## Buttons, which also give their forms a title

tool-call = Call
tool-fear = Fear
tool-harm = Harm
tool-heal = Heal
tool-rest = Rest
tool-fight = Fight
tool-cast = Cast
tool-npcs = NPCs
tool-clue = Clue
tool-undo = Undo
tool-start-session = Start session
tool-end-session = End session
tool-conflict = Conflict
tool-hand = { conflict-my-hand }
tool-force = Force
tool-end-conflict = End conflict
tool-roll = Roll with…
tool-oppose = Oppose
tool-attack = Attack
tool-care = Care
tool-recover = Recover
tool-help = Help
tool-life = Life
tool-status = Status
tool-test = Test
tool-equip = Equip
tool-dice = Dice

## The fields of their forms

tool-list-cut = Only the first 25 are listed. The slash command takes any.
tool-field-who = Who
tool-field-skill = Skill
tool-field-against = Against
tool-field-kind = Kind
tool-field-rollers = Who must roll
    .hint = They are pinged. If you pick nobody, anyone can roll.
tool-field-difficulty = Difficulty
tool-field-stakes = What is at stake
tool-field-extras = Anything else?
    .together = Everyone rolls at once, with no help
    .advantage = Use your Advantage
    .helper = Someone helps
    .second-helper = A second helps
    .third-helper = A third helps
    .secret = Only you and the GM see it
    .lethal = A fight to the death
    .auto = The bot plays them
tool-field-fear = Fear value
tool-field-harm = What they suffer
tool-field-ailment = Only this
    .hint = If you pick nothing, all heals but critical injuries.
tool-field-rest = What each of the party heals
    .all = Every condition, and Broken
    .some =
        { $count ->
            [one] 1 condition
           *[other] { $count } conditions
        }
tool-field-items = { pool-source-item }
tool-field-bonus = More or fewer dice
tool-field-patients = Whom you care for
tool-field-care = How
    .broken = Treat someone who is Broken
    .broken-mental = The same, for the mind first
    .day = A day of care, for one or several
    .day-mental = A day of care, for the mind first
tool-field-target = The total to reach
tool-field-life = What happens
    .damage = Damage
    .heal = Healing
    .fall = A fall, of so many metres
tool-field-amount = How much
tool-field-resting = Who rests for six hours
tool-field-doctor = The doctor's modifier
    .hint = Such as 2. Leave it empty without a doctor.
tool-field-status = A new status
    .hint = { d10-common-statuses }
tool-field-fits = What it fits
    .hint = If you pick nothing, it fits every roll.
tool-field-over = Or one that is over
tool-field-intent = { conflict-form-intent }
    .hint = { conflict-form-intent.hint }
tool-field-value = The value to reach
tool-field-weapon = Weapon
tool-field-armour = Armour
tool-field-dice = The dice
    .hint = 2d6+3
tool-field-name = The NPC's name
tool-field-count = How many, if more than one
tool-field-like = A copy of
tool-field-prepared = Reveal a prepared clue
    .hint = Or write a new one below.
tool-field-title = A new clue's title
tool-field-text = What it says
tool-field-finder = Who learns it
    .table = The whole table
    .later = Nobody yet: keep it for later
    .only = Only { $name }

## Their refusals

error-clue-one-way = A prepared clue is revealed to the whole table, as it stands. Pick just that, or write a new one and leave the prepared ones unpicked.
error-clue-untitled = Give the clue a title, or pick a prepared one.
error-care-one-at-a-time = The Broken are treated one at a time. Pick one, or give a day of care.
error-d10-one-status = Either name a new status, or pick one that is over.
error-d10-doctor-no-number = “{ $typed }” is not a number. Type the doctor's modifier, such as 2 or 1.5.
error-undo-on-table = Undo your last change to **{ $title }**?
    .offer = Undo it

## Introducing NPCs

introduce = Introduce
    .menu = Introduce…
introduced =
    { $count ->
        [one] { $names } enters the story
       *[other] { $names } enter the story
    }
log-sheet-introduce = **{ $character }** was introduced.
error-introduce-notes = Players have not seen these notes on **{ $names }**, which are not marked as secret. Show them too?
    .name = Only the name
    .notes = With these notes
error-introduce-no-npc = **{ $name }** is a player's character now, whom everyone can name.
error-introduced-already = { $name } has just been introduced.
