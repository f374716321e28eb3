## The game's words

edge-plain = Vanligt slag
edge-advantage = Fördel
edge-disadvantage = Nackdel
d10-number-dice = Antalet tärningar
d10-number-keep = Antalet tärningar att behålla
d10-number-target = Målvärdet
d10-number-advantages = Antalet fördelar
d10-number-boosts = Antalet skjutsar
d10-number-maximum = Högsta liv
d10-number-life = Liv
d10-number-damage = Skadan
d10-number-metres = Höjden i meter
d10-number-minutes = Antalet minuter
d10-number-hours = Antalet timmar
