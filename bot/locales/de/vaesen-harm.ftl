## A GM who acts for a player

deed-push = Strapazieren
deed-advantage = Vorteil fürs Strapazieren
deed-stand = Den Wurf stehen lassen
deed-pay = Hinnehmen
deed-give = Einen Erfolg abgeben
deed-roll = Würfeln
deed-dodge = { reaction-dodge }
deed-parry = { reaction-parry }
deed-take = Einstecken
deed-strike = Zuschlagen
deed-recover = Die Erfolge einsetzen
vaesen-deed =
    { $deed }{ $what ->
        [none] { "" }
       *[other] : { $what }
    }{ $broken ->
        [yes] { " " }→ { vaesen-broken }
       *[no] { "" }
    }
vaesen-stood-in =
    { $name ->
        [none] { $gm } handelt als SL für { $player }.
       *[other] { $gm } handelt als SL für **{ $name }**.
    } { vaesen-deed }.
error-for-player =
    { $name ->
        [none] Das entscheidet { $player }.
       *[other] Das entscheidet { $player } für **{ $name }**.
    } Willst du das stellvertretend tun? Die Runde erfährt es.
    > { vaesen-deed }
    .offer = Stellvertretend tun

## Harm

vaesen-harm =
    { $kind_id ->
        [physical] { $amount } körperlichen Schaden
       *[mental] { $amount } geistigen Schaden
    }
vaesen-hurt = { $player }: **{ $name }** erleidet **{ vaesen-harm }**. Wähle die Zustände.
    .notification = { $name } erleidet Schaden. Wähle die Zustände.
    .spare = SL: zurücknehmen
    .taken-back = Der Schaden an **{ $name }** wurde zurückgenommen.
    .menu = Erleidet …
log-vaesen-harm = **{ $character }** erleidet { vaesen-harm }
    .toughness = Zähigkeit { $was } → { $now }
    .step = jetzt bei **{ $step }**
    .trackless = keine Leiste zum Ankreuzen. Gib ihm eine mit `/vaesen leiste`.
    .nothing = bereits Gebrochen, also ändert das nichts
log-vaesen-harm-waits = **{ $character }** bekommt { vaesen-harm } und muss Zustände wählen.
log-vaesen-spared = Die SL nimmt { vaesen-harm } an **{ $character }** zurück.
log-vaesen-dropped =
    { $creature ->
        [yes] **{ $character }** hält nicht mehr aus. Die SL sagt, was das bedeutet.
       *[no] **{ $character }** geht zu Boden, **Gebrochen**.
    }
log-vaesen-clock =
    { $left ->
        [0] Für **{ $character }** ist die Zeit um: **{ $injury }** ist tödlich. Die SL sagt, was geschieht.
       *[other] Verbleibende Runden, um **{ $injury }** bei **{ $character }** zu behandeln: { $left }.
    }
error-harm-amount = Der Schaden kann nicht { $amount } sein. Gib eine Zahl von 1 bis { $limit } an.
error-harm-unplaced = **{ $name }** hat Schaden, dessen Zustände noch offen sind. Wähle sie vor dem nächsten Wurf.
    .offer = Schaden zeigen
error-harm-changed = { error-vaesen-choices-changed }
    .offer = { error-harm-unplaced.offer }
error-harm-settled = Dieser Schaden ist erledigt, deshalb ist nichts geschehen. Die SL kann ihn mit `/rückgängig` zurücknehmen.

## Fear

debt-fear = Damit ist die Furchtprobe bezahlt.
vaesen-fear = Furcht { $fear }
    .needs = Nötig: { vaesen-successes }. Jeder fehlende ist ein Punkt geistiger Schaden.
    .companions = Gefährten: { $count }
    .present = Anwesend:
    .alone = Niemand hat hier Gefährten.
    .at-risk =
        { $broken ->
            [yes] **Bleibt es dabei: { $harm } geistiger Schaden, du bist Gebrochen und in Panik.**
           *[no] **Bleibt es dabei: { $harm } geistiger Schaden und Panik.**
        }
log-vaesen-terrified =
    { $rounds ->
        [one] **{ $character }** ist 1 Runde lang **in Panik**.
       *[other] **{ $character }** ist { $rounds } Runden lang **in Panik**.
    }
    .how = Sag, ob du fliehst, erstarrst, ohnmächtig wirst oder angreifst.

## Attacks

reaction-dodge = Ausweichen
reaction-parry = Parieren
roll-purpose-fear = Furcht
roll-purpose-attack = Angriff
roll-purpose-dodge = { reaction-dodge }
roll-purpose-parry = { reaction-parry }
roll-purpose-armour = Rüstung
blow-effect-swap = Karten tauschen
blow-effect-mental = Schaden wird geistig
blow-effect-narrated = Etwas Erzähltes
vaesen-aim = **{ $name }** greift an · { $weapon }
    .about = { $skill }, Schaden { $damage }
    .for = Du greifst für { $player } an, und die Runde erfährt es.
    .weapon = Waffe
    .whom = Wähle ein Ziel, um zu würfeln.
    .others = Jemand anderes
vaesen-attack = **{ $name }** greift **{ $target }** an · { $weapon }
    .notification = { $name } greift { $target } an.
    .unarmed = Unbewaffnet
    .miss =
        { $reaction ->
            [dodge] Ausgewichen
            [parry] Pariert
           *[none] Verfehlt
        }
    .coming = Droht zu treffen
    .void = Der Schlag trifft nie
    .hit = Treffer
    .extras = Treffer · Zusatzerfolge: { $count }
    .harm = { $harm } Schaden
    .damage =
        { $more ->
            [0] Schaden { $sum }
           *[other] Schaden { $weapon } + { $more } extra = { $sum }
        }
    .armour = Die Rüstung hält { $stopped } ab
    .answer =
        { $react ->
            [yes] **{ $target }** kann ausweichen, parieren oder einstecken.
           *[no] Der Schlag trifft, sobald **{ $target }** ihn einsteckt.
        }
    .spend = Jeder Zusatzerfolg gibt 1 Schaden, sofern { $name } nichts anderes wählt.
    .effects = Etwas anderes wählen
    .volley = **{ $count } Angriffe**
log-vaesen-strike = **{ $character }** trifft **{ $opponent }**
error-attack-self = **{ $name }** kann sich nicht selbst angreifen. Nenne jemand anderen.
error-attack-options = Ein Angriff ist offen, und ein Erfolg trifft. Lass Schwierigkeit, Risiko und Sichtbarkeit weg und nimm `bonus`.
error-attack-nobody = Hier ist niemand, den **{ $name }** angreifen könnte. Bitte die SL, jemanden ins Spiel zu bringen.
error-attack-changed = Der Angriff ist seit dieser Anzeige weitergegangen, deshalb ist nichts geschehen.
    .offer = Angriff zeigen
error-push-blow-landed = Der Schlag ist schon eingesteckt, zum Strapazieren ist es zu spät.
error-push-not-needed = Der Angriff ist schon abgewehrt, Strapazieren brächte nichts.
error-vaesen-breaks =
    { $kind_id ->
        [physical] **{ $name }** hat alle drei körperlichen Zustände.
       *[mental] **{ $name }** hat alle drei geistigen Zustände.
    } Ein weiterer heißt **Gebrochen**, mit einer kritischen Verletzung. Nur die Spielleitung kann das zurücknehmen. Fortfahren?
    .offer = Ja, Gebrochen

## Rast und Genesung

error-rest-leaves-broken = Niemand hat einen Zustand zu heilen. **{ $name }** ist Gebrochen, und das beendet keine kurze Rast: Lass `zustände` weg, oder nimm `/vaesen pflegen`.
error-recovery-is-final = **{ $name }** hat einen einzigen Wurf für: { $injuries }. Ein Defekt, den er nicht entfernt, bleibt für immer, und eine Einsicht, die er nicht bewahrt, geht verloren. Nur die Spielleitung kann das zurücknehmen.
    .offer = Auf Genesung würfeln
error-recovery-waits =
    { $kind_id ->
        [physical] Die körperliche Genesung von **{ $name }** hat noch Erfolge zu verteilen.
       *[mental] Die geistige Genesung von **{ $name }** hat noch Erfolge zu verteilen.
    } Verteile sie zuerst.
    .offer = Diese Genesung zeigen
error-push-fear-passed = Die Furchtprobe ist bestanden, Strapazieren brächte nichts.
error-push-nobody-to-heal = Es gibt nichts mehr zu heilen, Strapazieren brächte nichts.
error-push-target-down = **{ $name }** liegt schon am Boden, Strapazieren brächte nichts.
