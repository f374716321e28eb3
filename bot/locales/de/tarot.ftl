## Commands

cmd-tarot = tarot
    .about = Fertigkeiten, Ausrüstung und schnelle Proben im Tarotspiel
cmd-tarot-skill = fertigkeit
    .about = Eine Tarot-Fertigkeit anlegen oder ändern
    .name = Wie die Fertigkeit heißt
    .value = Was sie zur Probenkarte addiert
    .knowledge = Jede Stufe erlaubt Karten einer weiteren Farbe
cmd-tarot-remove = entfernen
    .about = Eine Tarot-Fertigkeit vom Bogen streichen
    .skill = Die Fertigkeit, die wegfällt
cmd-tarot-equip = ausrüsten
    .about = Waffe und Rüstung festlegen
    .weapon = Eine aus der Liste oder eine beliebige Stufe
    .armour = Eine aus der Liste oder eine beliebige Stufe
cmd-tarot-test = probe
    .about = Den besten Zug aus fünf frischen Karten spielen
    .skill = Eine beliebige Fertigkeit vom Bogen
    .difficulty = Der Wert, der erreicht werden muss
    .note = Worum es bei der Probe geht
cmd-tarot-oppose = vergleichen
    .about = Sofort entscheiden: Der höhere Wert gewinnt
    .opponent = Wer gegen dich antritt
    .skill = Eine beliebige Fertigkeit von deinem Bogen
    .against = Die Fertigkeit der Gegenseite, falls nicht dieselbe
    .note = Worum es bei der Probe geht
option-knowledge = kenntnis
option-weapon = waffe
option-armour = rüstung
option-against = gegen

## Cards and equipment

suit-swords = Schwerter
suit-cups = Kelche
suit-wands = Stäbe
suit-coins = Münzen
tarot-card =
    { $rank ->
        [1] Ass der { $suit }
        [11] Bube der { $suit }
        [12] Ritter der { $suit }
        [13] Königin der { $suit }
        [14] König der { $suit }
       *[other] { $rank } der { $suit }
    }
tarot-gear-unarmed = Unbewaffnet
tarot-gear-chemical = Chemische Waffe
tarot-gear-gauss = Gaußwaffe
tarot-gear-cataphract-cannon = Kataphraktkanone
tarot-gear-tank-gun = Panzerkanone
tarot-gear-artillery = Artillerie
tarot-gear-unarmoured = Ungepanzert
tarot-gear-body-armour = Körperpanzer
tarot-gear-cuirass = Kürass
tarot-gear-cataphract = Kataphrakt
tarot-gear-combat-vehicle = Kampffahrzeug
tarot-gear-heavy-combat-vehicle = Schweres Kampffahrzeug
tarot-gear-warship = Kriegsschiff
tarot-gear-heavy-cruiser = Schwerer Kreuzer
tarot-number-skill = Eine Fertigkeit
tarot-number-knowledge = Kenntnis
tarot-number-weapon = Eine Waffe
tarot-number-armour = Rüstung
tarot-number-damage = Der Schaden
tarot-number-difficulty = Die Schwierigkeit

## The sheet

tarot = Tarot
tarot-damage = Schaden { $damage } { $boxes }
tarot-locked = gesperrte Kästchen: { $count }
tarot-glance = Tarot: { $damage }
tarot-hand-size = Handgröße { $size }
tarot-weapon = Waffe: { $gear }
tarot-armour = Rüstung: { $gear }
tarot-knowledge = Kenntnis { $level }
tarot-skill =
    { $knowledge ->
        [0] { $skill } **{ $value }**
       *[other] { $skill } **{ $value }** (Kenntnis { $knowledge })
    }
tarot-skill-worth = +{ $value }, Kenntnis { $knowledge }
tarot-no-skill = Keine Fertigkeit
tarot-skills-later = Die Fertigkeiten stehen auf einer späteren Seite.
tarot-test-menu = Tarot-Probe
tarot-add-skill = Neue Tarot-Fertigkeit
    .name = Name
    .value = Wert
    .knowledge = Kenntnis
tarot-fixed-at-begin = Ein Konflikt, der schon läuft, behält die alten Werte.

## Quick tests

tarot-verdict =
    { $success ->
        [yes] Erfolg gegen Schwierigkeit { $difficulty }
       *[no] Fehlschlag gegen Schwierigkeit { $difficulty }
    }
tarot-wins = { $name } gewinnt
tarot-draw = Unentschieden
tarot-unused = Nicht gelegt: { $cards }

## The log

log-tarot-skill = **{ $character }** hat { $skill } **{ $value }**, Kenntnis { $knowledge }.
log-tarot-remove_skill =
    { $value ->
        [none] **{ $character }** hat die Fertigkeit { $skill } nicht mehr.
       *[other] **{ $character }** hat die Fertigkeit { $skill } nicht mehr (vorher { $value }, Kenntnis { $knowledge }).
    }
log-tarot-equip = **{ $character }** · { $gear }
log-tarot-play =
    { $value ->
        [none] **{ $name }**: Effekt { $effect }
       *[other] **{ $name }**: Wert **{ $value }**, Effekt { $effect }
    }
log-tarot-test =
    { $success ->
        [yes] Tarot-Probe von { $play }. Erfolg.
        [no] Tarot-Probe von { $play }. Fehlschlag.
       *[none] Tarot-Probe von { $play }.
    }
log-tarot-oppose = { $first }, gegen { $second }. { $verdict }.

## Refusals

error-tarot-unknown-skill = **{ $name }** hat keine Fertigkeit namens „{ $typed }“. Wähle eine aus der Liste oder leg sie mit `/tarot fertigkeit` an.
error-tarot-too-many-skills = Auf einen Bogen passen { $limit } Tarot-Fertigkeiten. Schaff Platz mit `/tarot entfernen`.
error-tarot-opposing-self = **{ $name }** kann nicht gegen sich selbst antreten. Wähle jemand anderen.
error-tarot-npc-skill = **{ $name }** ist ein NSC, dessen Fertigkeit nur die Spielleitung wählt. Lass `gegen` weg oder frag sie.
error-tarot-not-in-hand = Eine dieser Karten ist nicht mehr auf deiner Hand. Wähle neu.
error-tarot-must-discard = Wähle zuerst { $count } zum **Abwerfen** unter **Mehr**, denn du hältst mehr Karten, als deine Handgröße erlaubt.
error-tarot-no-maneuver = Wähle ein Manöver: **Offensiv**, **Vorbereitend** oder **Defensiv**.
error-tarot-no-test-card = Wähle eine Farbe oder unter **Mehr** eine **Probenkarte**.
error-tarot-extra-cards-later = Bei offenen Karten kommen Zusatzkarten erst, wenn die Proben aufgedeckt sind. Tippe zuerst mit einer Probenkarte auf **Festlegen**.
error-tarot-no-target = Wähle ein **Ziel** unter deinen Gegnern.
error-tarot-too-many-suits = Diese Karten haben { $suits } Farben, dieser Zug erlaubt { $allowed }. Nimm unter **Zusatzkarten** welche heraus.
error-tarot-no-cards-left = Alle Karten sind auf den Händen, es gibt keine zum Austeilen. Versuch es nach dem Aufdecken wieder.
