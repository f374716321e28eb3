## The game's words

edge-plain = Normaler Wurf
edge-advantage = Vorteil
edge-disadvantage = Nachteil
d10-number-dice = Die Zahl der Würfel
d10-number-keep = Die Zahl der behaltenen Würfel
d10-number-target = Der Zielwert
d10-number-advantages = Die Zahl der Vorteile
d10-number-boosts = Die Zahl der Schübe
d10-number-maximum = Das maximale Leben
d10-number-life = Das Leben
d10-number-damage = Der Schaden
d10-number-metres = Die Höhe in Metern
d10-number-minutes = Die Zahl der Minuten
d10-number-hours = Die Zahl der Stunden
