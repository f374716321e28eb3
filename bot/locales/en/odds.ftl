## Commands

cmd-odds = odds
    .about = The exact chances of a roll
cmd-odds-vaesen = vaesen
    .about = The chances of a Vaesen pool, with and without a push
    .dice = How many dice are rolled
    .difficulty = How many successes are needed
cmd-odds-d10 = d10
    .about = The chances of a roll in the d10 game
    .dice = How many dice are rolled
    .keep = How many of the highest are kept
    .target = The total to reach
    .advantage = Roll twice and use the better
    .disadvantage = Roll twice and use the worse
    .explosions = What the reroll of a 10 counts as, if not the table’s setting
option-push = push
    .about = Only with a push, or only without. Leave it out to see both
option-public = public
    .about = Show it to the whole table

## Answers

odds-push =
    { $pushed ->
        [yes] With a push
       *[no] First roll
    }
odds-vaesen =
    { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    }, { $needed ->
        [one] 1 success needed
       *[other] { $needed } successes needed
    }
    .chance = { $case }: **{ $chance }**
    .mean = Successes on average: { $means }
    .ladder = Successes
odds-d10 = Roll { $dice }, keep { $keep }
    .target = { $target } or more: **{ $chance }**
    .middle = Average **{ $mean }** · median **{ $median }**
    .botch = Botch: **{ $chance }**
    .explosions = The reroll of a 10: { $explosions }
    .ladder = Total
odds-number = { $number }
odds-chart = { $title }: a bar chart of the chances above
