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
fight-round = Runde { $round }
fight-moved = Die Tafel steht jetzt weiter unten.
fight-turn = Am Zug: **{ $names }**
    .nobody = Niemand ist am Zug. Mit **Weiter** geht es voran.
    .empty = Tippe auf **Mitmachen**, um eine Karte zu ziehen. Die niedrigste handelt zuerst.
fight-skipped = Die Spielleitung hat den Zug für { $name } beendet.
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
fight-over = Dieser Kampf ist vorbei.
fight-news = Die neue Kampfrunde hat Neuigkeiten für dich.
fight-news-for-gm = Die neue Runde hat Neuigkeiten für die Spielleitung, in `/protokoll zeigen`.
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

## The log

log-fight-start = Ein Kampf beginnt.
log-fight-join = **{ $character }** steigt in den Kampf ein und zieht { $drawn }.
log-fight-flee = **{ $character }** verlässt den Kampf.
log-fight-swap = **{ $character }** tauscht die Karte mit **{ $opponent }**.
log-fight-round = Kampfrunde { $round } beginnt.
log-fight-end = Der Kampf endet in Runde { $round }.
recap-fights =
    { $count ->
        [one] 1 Kampf
       *[other] { $count } Kämpfe
    }

## Refusals

error-fight-none-here = In diesem Kanal läuft kein Kampf. Die Spielleitung beginnt einen mit `/kampf starten`.
error-fight-over = Dieser Kampf ist vorbei. Die Spielleitung beginnt einen neuen mit `/kampf starten`.
error-fight-under-way = In diesem Kanal läuft schon ein Kampf. **Hinzufügen** auf der Tafel holt weitere dazu, und `/kampf beenden` beendet ihn.
    .offer = Tafel zeigen
error-fight-end = Den Kampf in Runde { $round } beenden? Seine Karten und Runden lassen sich nicht zurückholen, und seine Würfe nicht mehr strapazieren. Schaden und Panik bleiben.
    .offer = Kampf beenden
error-fight-elsewhere =
    { $others ->
        [0] **{ $name }** ist in einem anderen Kampf und würde die Karte dort verlieren.
       *[other] **{ $name }** und { $others } weitere sind in einem anderen Kampf und würden ihre Karten dort verlieren.
    } Fortfahren?
    .offer = Jenen Kampf verlassen
error-fight-full = Das wären { $count } Kämpfende, und ein Kampf fasst { $limit }. Nenne weniger, oder nimm einige mit **Fliehen** heraus.
error-fight-already-in = **{ $name }** ist schon im Kampf, mit einer Karte auf der Tafel.
error-fight-no-character =
    { $gm ->
        [yes] Du hast keinen Spielercharakter. Hole NSC mit **Hinzufügen** in den Kampf.
       *[no] Zum Mitmachen brauchst du einen Charakter. Erstelle einen, und tippe wieder auf **Mitmachen**.
    }
    .offer = Charakter erstellen
error-fight-nobody-named = Das fügt niemanden hinzu. Wähle einen NSC, oder tippe einen Namen ein.
error-fight-not-in = Du hast niemanden in diesem Kampf. Tippe zuerst auf **Mitmachen**.
error-fight-empty = Noch ist niemand in diesem Kampf. Tippe auf **Mitmachen**, oder als SL auf **Hinzufügen**.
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

## Help

help-topic-fights = Kämpfe
    .text =
        Die Spielleitung nennt in `/kampf starten` die NSC. Tippe auf der Tafel auf **Mitmachen**, um eine Karte zu ziehen. Die niedrigste handelt zuerst.
        - **Angreifen** nutzt den Angriff deines Spiels. Die Tafel vermerkt deine langsame und schnelle Aktion und verbietet nichts.
        - **Weiter** beendet deinen Zug und pingt, wer folgt. Wer am Boden ist, wird übersprungen, und die Spielleitung kann jeden Zug beenden.
        - **Tauschen** tauscht die Karte mit einem anderen Spielercharakter, und **Fliehen** nimmt dich heraus.
        - **Kopien** eines NSC teilen eine Karte, wenn sie ohne Nummer genannt werden. Auf die ersten zehn Karten folgt ein zweiter Stapel.
        - **Panik** läuft mit deinen eigenen Zügen ab, die Frist einer Verletzung mit den Runden.
        - Tafel aus dem Blick verloren? `/kampf zeigen` holt sie zurück.
fight-your-turn = { $name } hat die niedrigste Karte und handelt zuerst.
