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
d10-number-metres = The height in metres
d10-number-minutes = The number of minutes
d10-number-hours = The number of hours
