## Commands

cmd-dice = dice
    .about = Roll any dice, such as 2d6+3, 4d6k3 or 1d20 adv
cmd-macro = macro
    .about = Rolls saved on a character
cmd-macro-save = save
    .about = Save a roll under a name
    .name = What to call it, such as Fireball
cmd-macro-run = run
    .about = Roll a saved macro
    .name = Which macro
cmd-macro-delete = delete
    .about = Delete a saved macro
    .name = Which macro
option-expression = expression
    .about = The dice, then any comment: 2d6+3 damage
option-private = private
    .about = Show it only to you. A GM can find it in the log

## A roll

dice-successes =
    { $count ->
        [one] { $count } success
       *[other] { $count } successes
    }
dice-met =
    { $met ->
        [yes] ✓ Success
       *[no] ✗ Failure
    }
    .brief =
        { $met ->
            [yes] ✓
           *[no] ✗
        }
dice-by = (rolled by { $user })
dice-botch = Botch!
dice-shortened = Too many dice to show. `/log export` has every one that is rolled on a server.
dice-faces =
    .exactly = { $face }
    .at-most = { $face } or less
    .at-least = { $face } or more
dice-which =
    .highest =
        { $count ->
            [one] the highest
           *[other] the { $count } highest
        }
    .lowest =
        { $count ->
            [one] the lowest
           *[other] the { $count } lowest
        }
dice-read =
    .d66 = Two d6, as tens and units.
    .reroll =
        { $once ->
            [yes] Rerolls { $faces } once.
           *[no] Rerolls { $faces } until something else comes up.
        }
    .explode =
        { $same ->
            [yes] Explodes on { $faces }, adding to the same die.
           *[no] Explodes on { $faces }, each time as a die of its own (`!!` adds to the same die).
        }
    .keep = Keeps { $which }.
    .drop = Drops { $which }.
    .hits = Counts each die that shows { $faces }.
    .pool =
        { $same ->
            [yes] The d10 game: roll { $dice }, keep { $keep }. A 10 adds its reroll to the same die.
           *[no] The d10 game: roll { $dice }, keep { $keep }. A 10 gives one more die to roll and keep.
        }
    .edge =
        { $better ->
            [yes] Rolled twice, and the better counts.
           *[no] Rolled twice, and the worse counts.
        }
    .divided = Division rounds down.
    .least = A die counts as { $face } at least.
    .most = A die counts as { $face } at most.
    .misses = Each that shows { $faces } takes a success away.
    .goal = The total must be { $faces }.

## Macros

macro-saved = **{ $character }** now has the macro **{ $name }**: { $roll }
    .replaced = It was { $roll }. `/undo` brings that back.
    .next = Roll it with `/macro run`, or from the menu in `/sheet show`.
macro-was = it was { $roll }
macro-heading = Macros
    .many = **Macros:** { $count }, listed on a later page
macro-menu = Roll a macro

## The log

log-dice-roll =
    { $named ->
        [yes] **{ $character }** rolls { $roll }: **{ $totals }**
       *[no] A roll of { $roll }: **{ $totals }**
    }
    .hidden = dice
log-macro-save = **{ $character }** saves the macro **{ $name }**: { $expression }
log-macro-delete = **{ $character }** no longer has the macro **{ $name }**.

## Refusals

dice-place = > { $before }👉{ $after }
error-dice-expected =
    I expected dice or a number here, such as `2d6` or `3`. { dice-notation }
    { dice-place }
error-dice-unreadable =
    I cannot read the roll from here on. Numbers must be whole, and a comment needs a space before it. { dice-notation }
    { dice-place }
error-dice-or-comment =
    This looks like part of the roll, but I cannot use it here. Write the whole roll first, as in `1d8+2d6 fire`. If it is a comment, put a `#` before it: `1d8 # 2 arrows`. { dice-notation }
    { dice-place }
dice-notation = Keep `4d6k3`, drop `4d6dl1`, reroll `4d6r1`, explode `3d6!`, count `6d6>=5`, compare `1d20+5>=15`, repeat `6#4d6`, advantage `1d20 adv`.
error-dice-in-words =
    { $asked ->
        [keep] To keep or drop dice, write it right after them: `4d6k3` keeps the 3 highest, `2d20kl1` the lowest, and `4d6dl1` drops the lowest.
        [reroll] To reroll, write it right after the dice: `4d6r1` rerolls each 1 once, and `4d6rr1` until it is something else.
        [explode] To explode dice, write it right after them: `3d6!`, or `3d6!>=5` for more faces.
        [count] To count successes, write it right after the dice: `6d10>=7`, or `6d10>=7f1` if each 1 takes one away.
        [bound] To set the least or most that a die counts as, write `8d6mi2` or `8d6ma5`.
        [arithmetic] Write arithmetic with signs, before any comment: `2d6+3`, `8d6/2`, `(2d6+3)*2`.
        [repeat] To repeat a roll, start with how often: `6#4d6k3`.
        [edge] For advantage write `1d20+5 adv`, for disadvantage `1d20+5 dis`, and for the best of three `3d20kh1+5`.
        [round] Division rounds down. To round a half up, add 1 first: `(2d6+1)/2`.
        [sort] To sort the dice, write `8d6s` for rising or `8d6sd` for falling.
        [fudge] For Fudge or Fate dice write `4dF`, or `4dF+2`.
       *[switch] That is another bot's switch, which I do not have. The option `private` hides a roll. { dice-notation }
    } If it is only a comment, put a `#` before it.
    { dice-place }
error-dice-signed-die =
    In some bots that sign means advantage or disadvantage. For those write `1d20+5 adv` or `1d20+5 dis`, and for three such rolls `3#1d20 adv`. For a plain sign, give the number of dice: `3+1d20`, `-1d20`.
    { dice-place }
error-dice-each-die =
    In some bots a double sign applies to each die, and here it cannot. Write the whole amount: `4d6+8`.
    { dice-place }
error-dice-goal-last =
    That comparison is about the total, so it comes last, with one number: `1d20+5>=15`. To count dice instead, write `2+6d6t5`.
    { dice-place }
error-dice-not-equal =
    There is no “not equal” here. Compare with `=`, `<` or `>`, as in `1d20+5=20`. Right after dice, `5d10!=9` explodes on 9.
    { dice-place }
error-dice-too-many-rolls =
    That is more than { $limit } rolls at once. Send the rest separately.
    { dice-place }
error-dice-unclosed =
    A bracket is still open here. Close it with `)`.
    { dice-place }
error-dice-zero =
    That would roll nothing. Give a number from 1.
    { dice-place }
error-dice-keeps-none =
    That would leave no dice. Keep at least one.
    { dice-place }
error-dice-endless =
    Every face would be rolled again, so that roll would never end. Leave at least one face out.
    { dice-place }
error-dice-no-such-face =
    That is about each single die, and these show { $low } to { $high }, so it tells none from another. Give another face, or compare the total: `2d6>=7`.
    { dice-place }
error-dice-twice =
    These dice already have a modifier of that kind. Use one, which can cover several faces: `r<=2`.
    { dice-place }
error-dice-not-plain =
    `d66` and `dF` cannot explode or be rerolled. Leave that out.
    { dice-place }
error-dice-whose-edge =
    I cannot tell which dice to roll twice. Write it right after them, with no space: `1d8adv+1d6`.
    { dice-place }
error-dice-no-characters = Characters are kept on a server that has Facedown. To roll here, leave out `character`.
error-dice-pool-size =
    A roll like `4k2` is the d10 game’s, which rolls and keeps 1 to { $limit } dice. For other dice, write `4d6k2`.
    { dice-place }
error-dice-number-too-large =
    That number is too large. The limit is { $limit }.
    { dice-place }
error-dice-too-deep =
    Brackets can go { $limit } deep. Use fewer.
    { dice-place }
error-dice-too-many =
    That is more than { $limit } dice in all. Roll fewer.
    { dice-place }
error-dice-too-many-parts =
    With its repeats, that has more than { $limit } numbers, brackets and groups of dice. Repeat it fewer times.
    { dice-place }
error-dice-ran-out = Explosions and rerolls took that roll past { $limit } dice. Roll fewer.
error-dice-too-long = That roll has { $length } characters. Shorten it to { $limit }.
error-dice-only-a-number = That is a number, with no dice. For one die write `d20`, and for several `3d6`.
error-dice-divides-by-zero = That divides by zero. Divide by something that cannot be 0.
error-dice-result-too-large = The result would pass { $limit }. Use smaller numbers.
error-no-macros = **{ $name }** has no macros yet. Make one with `/macro save`.
error-unknown-macro = **{ $name }** has no macro called “{ $typed }”. Pick one from the list as you type.
error-macros-full = **{ $name }** already has { $limit } macros, which is the limit. Make room with `/macro delete`.
