## Commands

cmd-fight = kampf
    .about = Initiative, Züge und Runden
cmd-fight-start = starten
    .about = SL: in diesem Kanal eine Kampftafel öffnen
    .npcs = Wer dabei ist, mit Kommas dazwischen. „Räuber“ setzt Räuber 1, Räuber 2 usw. auf eine Karte
cmd-fight-show = zeigen
    .about = Die Kampftafel ans Ende des Kanals holen
cmd-fight-end = beenden
    .about = SL: den Kampf in diesem Kanal beenden

## The board

fight-title = Kampf · Runde { $round }
fight-turn = Am Zug: **{ $names }**
    .nobody = Niemand ist am Zug. Mit **Weiter** geht es voran.
    .empty = Tippe auf **Mitmachen**, um eine Karte zu ziehen. Die niedrigste handelt zuerst.
fight-skipped = Die Spielleitung hat den Zug für { $name } beendet.
    .time = Die Zeit für { $name } ist abgelaufen.
fight-by-gm = Von { $gm } als SL ausgeführt.
fight-notification = Du bist am Zug: { $names }, Runde { $round }
fight-fallen = am Boden
fight-terrified =
    { $rounds ->
        [one] 1 Runde in Panik
       *[other] { $rounds } Runden in Panik
    }
fight-used =
    { $count ->
        [one] { $action } verbraucht
       *[other] beide Aktionen verbraucht
    }
fight-action-slow = langsame Aktion
fight-action-fast = schnelle Aktion
fight-news = Die neue Kampfrunde hat Neuigkeiten für dich.
fight-news-for-gm = Die neue Runde hat Neuigkeiten für die Spielleitung.
    .view = Ansehen
fight-aim =
    { $weapon ->
        [none] Tippe auf ein Ziel, um anzugreifen.
       *[other] Tippe auf ein Ziel, um anzugreifen: { $weapon }.
    }
fight-unarmed = Unbewaffnet
fight-due = Der Zug endet { $when }.
fight-paused = Der Kampf pausiert, weil seit { $rounds } Runden kein Mensch gehandelt hat.
fight-resume = Fortsetzen
fight-more = Mehr
fight-spread = Verteilen
fight-attack = Angreifen
fight-next = Weiter
fight-swap = Tauschen
fight-join = Mitmachen
fight-flee = Fliehen
fight-add = Hinzufügen
fight-end = Beenden

## Behind its buttons

fight-pick = Wähle einen Charakter
    .more = Weitere Charaktere
fight-joining = Wer steigt in den Kampf ein?
fight-fleeing = Wer verlässt den Kampf? Die Karte kommt zurück in den Stapel.
fight-swapping = Wessen Karte soll getauscht werden?
    .with = Mit wem tauscht **{ $name }** die Karte?
fight-who-attacks = Wer greift an?
fight-adding = Zum Kampf hinzufügen
    .picked = NSC
    .names = Nach Namen
    .hint = Räuber, Der Nöck
    .party = Spielercharaktere
fight-starting = Einen Kampf beginnen
fight-attacking =
    .at = Ziel
    .hint = Wähle mehrere, dann verteilen sich die Angreifer der Reihe nach
    .with = Mit
fight-tactics = Taktik
    .defence = Wenn ein NSC angegriffen wird
    .defence-hint = Er verteidigt sich einmal pro Runde, denn das kostet die schnelle Aktion
    .extras = Wenn ein NSC trifft
    .extras-hint = Im W10-Spiel würfelt er denselben Schaden wie zuletzt
    .who = Nur für
    .who-hint = Ohne Auswahl gilt es für alle NSC, auch in späteren Kämpfen
    .usual = Taktik der NSC: { $defence } · { $extras }
defence-best = Ausweichen oder parieren, was besser ist
defence-dodge = Ausweichen
defence-parry = Parieren
defence-none = Einstecken
defence-ask = Mich nach der Verteidigung fragen
extras-damage = Alles auf Schaden
extras-mental = Den Schaden geistig machen, wenn es geht
extras-ask = Mich nach dem Schlag fragen

## The log

log-fight-start = Ein Kampf beginnt.
log-fight-join = **{ $character }** steigt in den Kampf ein und zieht { $drawn }.
log-fight-flee = **{ $character }** verlässt den Kampf.
log-fight-swap = **{ $character }** tauscht die Karte mit **{ $opponent }**.
log-fight-round = Kampfrunde { $round } beginnt.
log-fight-end = Der Kampf endet in Runde { $round }.
log-fight-tactics =
    { $character ->
        [none] Die Taktik der NSC ist jetzt: { $defence } · { $extras }.
       *[other] Die Taktik von **{ $character }** ist jetzt: { $defence } · { $extras }.
    }
recap-fights =
    { $count ->
        [one] 1 Kampf
       *[other] { $count } Kämpfe
    }

## Refusals

error-fight-none-here = In diesem Kanal läuft kein Kampf. Die Spielleitung beginnt einen mit `/kampf starten`.
error-fight-over = Dieser Kampf ist vorbei. Die Spielleitung beginnt einen neuen mit `/kampf starten`.
error-fight-under-way = In diesem Kanal läuft schon ein Kampf. **Hinzufügen** unter **Mehr** auf der Tafel holt weitere dazu, und `/kampf beenden` beendet ihn.
    .offer = Tafel zeigen
error-fight-end = Den Kampf in Runde { $round } beenden? Seine Karten und Runden lassen sich nicht zurückholen, und seine Würfe nicht mehr strapazieren. Schaden und Panik bleiben.
    .offer = Kampf beenden
error-fight-elsewhere =
    { $others ->
        [0] **{ $name }** ist in einem anderen Kampf und würde die Karte dort verlieren.
       *[other] **{ $name }** und { $others } weitere sind in einem anderen Kampf und würden ihre Karten dort verlieren.
    } Fortfahren?
    .offer = Jenen Kampf verlassen
error-fight-full = Das wären { $count } Kämpfende, und ein Kampf fasst { $limit }. Nenne weniger, oder nimm einige mit **Fliehen** unter **Mehr** heraus.
error-fight-already-in = **{ $name }** ist schon im Kampf, mit einer Karte auf der Tafel.
error-fight-no-character =
    { $gm ->
        [yes] Du hast keinen Spielercharakter. Hole NSC mit **Hinzufügen** unter **Mehr** in den Kampf.
       *[no] Zum Mitmachen brauchst du einen Charakter. Erstelle einen, und tippe wieder auf **Mitmachen**.
    }
    .offer = Charakter erstellen
error-fight-nobody-named = Das fügt niemanden hinzu. Wähle einen NSC, oder tippe einen Namen ein.
error-fight-not-in = Du hast niemanden in diesem Kampf. Tippe zuerst auf **Mitmachen**.
error-fight-empty = Noch ist niemand in diesem Kampf. Tippe auf **Mitmachen**, oder als SL auf **Mehr** und **Hinzufügen**.
error-fight-left = Dieser Charakter ist nicht mehr im Kampf. `/kampf zeigen` zeigt, wer dabei ist.
error-fight-turn-over = Dieser Zug ist schon vorbei, also wurde nichts geändert. `/kampf zeigen` zeigt, wer jetzt dran ist.
error-fight-not-your-turn =
    { $npc ->
        [yes] **{ $name }** ist am Zug. Die Spielleitung beendet ihn.
       *[no] **{ $name }** ist am Zug. Wer den Charakter spielt, beendet ihn, oder die Spielleitung.
    }
error-fight-same-card = Die beiden halten dieselbe Karte. Wähle jemand anderen zum Tauschen.
error-fight-nobody-to-swap-with = **{ $name }** hat niemanden zum Tauschen. Spielende tauschen mit anderen Spielercharakteren, die Spielleitung mit allen.
error-fight-fallen = **{ $name }** ist am Boden und kann erst nach Hilfe wieder angreifen.
error-fight-no-values = **{ $name }** hat keine Werte für einen Angriff. Fülle den Bogen aus, den `/bogen zeigen` öffnet.
error-fight-not-yours = **{ $name }** ist am Zug. Mit **Angreifen** kannst du außer der Reihe angreifen.
error-fight-has-attacked = Der Angriff dieses Zugs ist gemacht, und der Zug endet, sobald er geklärt ist. **Angreifen** macht einen weiteren.
error-fight-target-down = **{ $name }** ist schon am Boden. Tippe auf ein anderes Ziel.
error-fight-attack-changed = Der Kampf hat sich geändert, seit das Formular offen ist, darum hat niemand angegriffen. Tippe wieder auf **Angreifen**.
error-fight-too-many-targets = Das sind mehr Ziele als Angreifer. Wähle höchstens { $count }.
error-fight-for-player = **{ $target }** mit **{ $name }** angreifen, anstelle der Person, die den Charakter spielt? Der Tisch sieht, wer gewürfelt hat.
    .offer = Stellvertretend angreifen
error-fight-not-paused = Der Kampf pausiert nicht. `/kampf zeigen` zeigt, wer am Zug ist.

## Help

help-topic-fights = Kämpfe
    .text =
        Die Spielleitung nennt in `/kampf starten` die NSC. Tippe auf der Tafel auf **Mitmachen**, um eine Karte zu ziehen. Die niedrigste handelt zuerst.
        - **Tippe auf ein Ziel**, um mit deiner letzten Waffe anzugreifen. Mit **Angreifen** wählst du selbst, auch außer der Reihe.
        - Der Zug endet, sobald der Angriff geklärt ist. **Weiter** beendet einen Zug ohne Angriff, und die Spielleitung kann jeden beenden.
        - Unter **Mehr** stehen **Tauschen** und **Fliehen**, für die Spielleitung auch **Hinzufügen**, **Taktik** und **Beenden**.
        - **NSC** verteidigen sich einmal pro Runde und schlagen von selbst zu, wie es die **Taktik** sagt.
        - **Kopien** eines NSC teilen eine Karte, wenn sie ohne Nummer genannt werden, und greifen gemeinsam an.
        - **Panik** läuft mit deinen eigenen Zügen ab, die Frist einer Verletzung mit den Runden.
        - Mit einem `tempo` in `/tisch einstellungen` geht ein Kampf auch weiter, wenn jemand fehlt.
        - Tafel aus dem Blick verloren? `/kampf zeigen` holt sie zurück.
