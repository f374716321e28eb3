## Commands

cmd-help = help
    .about = How to start, and each game's rules
    .topic = What to read about
option-topic = topic

## Pages

help-make = Make a character
help-more = Read about…
help-topic-start = Getting started
    .text =
        1. Make a character, here or with `/sheet create`.
        2. Open the sheet with `/sheet show`, fill it in, and pick a skill to roll it.
        3. Whatever you can do next is a button under the result.

        For any other dice, use `/dice`, and for everything else on a sheet `/note` and `/counter`. A slip is mended with `/undo`.
    .tarot = For a duel of secret cards, run `/conflict start`.
help-topic-vaesen = Vaesen: the rules
    .text =
        Roll attribute + skill in six-sided dice with `/roll`. Each six is a success. You need one, or two or three if the task is challenging or hard.
        - **More dice:** talents and gear (add them on the sheet, or with `/vaesen item`), +1 for each of up to three helpers, and +2 for your Advantage. You always roll at least one.
        - **Push** once, straight after a roll: tick a condition of the roll's kind, and reroll all but the sixes.
        - **Conditions** are physical or mental. Each takes a die from later rolls of its kind.
        - **Broken** comes with the fourth of a kind. You cannot roll, you get a critical injury, and you need `/vaesen care`.
        - **Danger:** the GM may say beforehand that failing costs a condition, or breaks you.
        - **Extra successes** each buy one effect, as the GM allows.
        - **Against someone**, use `/oppose`. More successes wins, and players who stay tied compromise.
        - **Attack** from the fight board, or with `/roll` and `at`. The other side dodges, parries or takes it, and each point of harm is a condition.
        - **Fear** is Logic or Empathy, +1 for each of up to three companions. Each success short is mental harm, and you are terrified.
help-topic-vaesen-rulings = Vaesen: our rulings
    .text =
        Where the rules are silent, Facedown has decided:
        - You can push while it is your character's latest roll, until a rest or the end of its fight or game session. All sixes cannot be pushed, and NPCs do not push.
        - Failure is judged after the push, so a dangerous roll can cost two conditions. You pay before you roll again, even after a GM's out.
        - A ticked condition cannot be taken again while another of its kind is free. Being Broken at once ticks no boxes.
        - The Broken cannot help.
        - An opposed roll can be pushed once, tied or not. Its extra successes are the margin minus one.

        And it has added:
        - Advantage is used once a game session, before the roll or the push.
        - A critical injury is a D66 roll on stand-in tables, until a GM loads the book's with `/gm injuries`.
        - Care is Medicine or Inspiration. Success ends Broken, and each extra success heals a condition.
help-topic-d10 = The d10 game: the rules
    .text =
        Enter a character with `/d10 set`. Then `/d10 roll` rolls as many ten-sided dice as the skill, keeps as many of the highest as its attribute, and adds them.
        - **A 10 explodes:** roll it again and add, as often as it comes.
        - **A botch** is more than half the dice showing 1. Each 10 cancels one.
        - **Advantage or disadvantage:** roll twice, and use the better or the worse. Only one disadvantage counts, and an advantage cancels it.
        - A **status** that fits, or a **second attack**, gives a disadvantage.
        - **Boosts** come from help, a skill's first use in a game session, and vivid description.
        - **At 0 life** you are unconscious, and lose 1 a minute until a healer stops it.
        - **A fall** does 1d10/2 for every 10 metres. Six hours' **rest** heals (1 + Constitution) × the doctor's modifier.
help-topic-d10-rulings = The d10 game: our rulings
    .text =
        Where the rules are silent or disagree, Facedown has decided:
        - The reroll of a 10 adds to its die. With `/table settings` it can be an extra die to keep instead.
        - A botch counts every die's first face, and the total still stands. Of two attempts, one without a botch is the better.
        - A target is optional, and meeting it succeeds. Skill 0 rolls one die with a disadvantage.
        - Both of two attacks have the disadvantage, and you cannot buy the second if you already have one.
        - A status applies by itself, unless the roll openly waives it.
        - A boost buys one advantage, and lapses with the game session.
        - Death is below minus twice Constitution. You wake above 0, and new damage restarts the loss.
        - A bare attribute rolls and keeps its value. In `/d10 oppose` and `/d10 attack`, the higher total wins.
        - Falls and rests round down. A rest heals once, and the dying must be stabilised first.
help-topic-tarot = Tarot conflicts: the rules
    .text =
        Say what you want with `/conflict start`, and let the others join. Each round you get a hand by DM, and tap a maneuver, a suit and **Lock in**. When all have locked in, everything is revealed, and the highest value narrates.
        - **Value** is your test card's rank + your skill. **Effect** is how many cards you lay. They keep to one suit, and one more for each level of knowledge.
        - **Offensive** deals its effect as damage, and leaves you open.
        - **Preparatory** stops lower values, and draws its effect in temporary cards.
        - **Defensive** stops lower values, or any effect that it can match. What is left of its effect heals.
        - You hold one card for each empty **damage box**. With all five ticked, you are out.
        - **Concede** before a reveal, and you add a “but…” to the winner's intent.
        - If you lose, accept it or **raise the stakes**: a new conflict, in which one more of your boxes is locked.
help-topic-tarot-rulings = Tarot conflicts: our rulings
    .text =
        Where the rules are silent, Facedown has decided:
        - A play is one secret commitment, extra cards included, and names one target.
        - With open cards in `/table settings`, extra cards are laid face up once the values are known, from the highest down. Equal values lay in secret.
        - An NPC's cards stay face down. Players see its value and effect.
        - Equal values act at once, and the higher effect narrates. Someone put out by a higher value does nothing.
        - A stopped test still protects. A Defensive meets each attack with its full effect, and heals nothing if one lands.
        - Temporary cards stay until played or until you take damage. A new Preparatory only tops them up.
        - You choose what to discard when your hand shrinks. When the deck runs out, the discards are shuffled.
        - Weapon + armour adds suits to an Offensive, and below 0 leaves it no effect. Neither counts in a social play.
        - It ends when one side remains. If all go out together, nobody wins.
        - In a team, each concedes or raises for themselves. A raise cannot lock the fifth box.
help-topic-sheets = Sheets, the party and slips
    .text =
        - **Your sheet** opens with `/sheet show`. What you use in play comes first, and notes, counters and gear are a tap away. **Add a game** takes up another game.
        - **Filling it in** is private. During a game session, the table gets one line when a number changes.
        - **`/party`** with `live` posts a panel that keeps itself up to date. Pin it: **My sheet** and **Roll** work for whoever taps, and **More** has the rest of your game and your other characters.
        - **`/undo`** takes back the last change and says what it was, and `/redo` puts it back. A player undoes their own edits, and a GM anything.
        - **`/log show`** tells what happened, in a game session or to one character.
        - **For the GM:** `/sheet create` with `count` and `like` copies an NPC, and `/party` with `npcs` rolls for them and harms them. The recap from `/session end` has a button that gives experience.
help-topic-dice = Any dice, odds and the log
    .text =
        Type what you would anywhere else into `/dice`:
        - `2d6+3`, `d%`, `d66`, `4dF`
        - `4d6kh3` keeps the highest three, and `4d6dl1` drops the lowest.
        - `3d6!` explodes into new dice, and `3d6!!` into the same die.
        - `6d6>=6` counts, and `6#4d6k3` repeats six times.

        `/pool` rolls and pushes for any Year Zero game. A push keeps sixes, and ones on `base` and `gear` dice, which are then damage. A one on a `stress` die is panic.

        With **Add App** on my profile, if my host allows it, you can use `/pool`, `/dice` and `/odds` in any DM or server. Nothing is stored there.

        Keep a roll with `/macro`. See exact chances with `/odds`, and how your dice have fallen with `/stats`. What has happened is in `/log show`, and what is stored about you in `/privacy`.
help-topic-gm = For the GM
    .text =
        Everyone with Manage Server is a GM, until `/table gm` names someone. A GM can act for any character, and press any button that the table is waiting on.
        - **NPCs:** `/sheet create` with `npc`. Only GMs see their numbers. **Introduce** on their sheet lets players name them.
        - **The evening:** post `/party` with `live`, and tap **GM**. Your screen shows what the table is waiting for, and has buttons for calls, harm, fights, clues, rests and the game session. `/undo` takes back any change to a sheet.
        - **Notes and counters:** `/note set` and `/counter set` with `table`, for clues and countdowns. **Show the table** posts one, and a `secret` note waits for you to reveal it. A player is told of a secret note that you write on their character.
        - **Games and language:** `/table settings`. For a second group on the server, `/table open`.
    .vaesen = - **Vaesen:** `/gm call` asks the table for a roll. `/gm condition`, `/gm heal` and `/gm broken` change a sheet. `/gm fear` calls for a fear test, and `/gm harm` deals harm.
    .d10 = - **d10:** `/d10 call` asks for a roll, `/d10 time` lets minutes pass for the dying, and `/d10 boost` rewards.
    .tarot = - **Conflicts:** `/conflict force` plays for whoever is missing, and `/conflict end` stops it. You never see a player's hand.
