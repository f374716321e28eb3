## The command

cmd-pool = pool
    .about = Roll d6 with no sheet, for Vaesen or any Year Zero game
    .dice = Plain or skill dice, whose ones cost nothing; 0 if you have only other kinds
    .base = Base dice: after a push, each one is damage to you
    .gear = Gear dice: after a push, each one is damage to the gear
    .stress = Stress dice: a one is panic. A push adds a die, even to 0
    .difficulty = { cmd-roll.difficulty }
option-base = base
option-gear = gear
option-stress = stress

## A pool

die-kind-dice = Dice
die-kind-base = Base
die-kind-gear = Gear
die-kind-stress = Stress
pool-pushed = pushed
    .before = Before: { $dice }
pool-damage = **Damage:** { $points }
    .roller = { $count } to the roller
    .gear = { $count } to the gear
    .none = No damage
pool-panic = **Panic { $panic }** (d6: { $die } + { $stress } stress)
    .no-push = Look it up in your book. This roll cannot be pushed.
pool-risk =
    .damage = Minimum damage: { $points }
    .panic = Chance of panic: { $chance }

## Refusals

error-pool-size = That makes { $total } dice. A pool has from 1 to { $limit } in all.
error-push-panic = A stress die shows a one, so this is panic and cannot be pushed. The result stands.
error-push-nothing-loose = Every die is a six or a one that stays, so there is nothing to reroll. The result stands.
error-pool-no-condition = Your latest roll is a pool whose push costs no condition. Leave out `condition`, or give `character` to push a sheet's roll.
