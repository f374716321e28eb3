## Commands

cmd-session = sitzung
    .about = SL: Sitzungen beginnen und beenden
cmd-session-start = beginnen
    .about = SL: hier eine Sitzung beginnen
cmd-session-end = beenden
    .about = SL: die Sitzung beenden und einen Rückblick zeigen

## Messages

session-started =
    ### Die Sitzung beginnt
    { $took_over ->
        [yes] -# Die vorige ist damit vorbei. Diese läuft bis `/sitzung beenden`.
       *[no] -# Sie läuft bis `/sitzung beenden`.
    }
session-title = Sitzung { $number }
session-when =
    { $start } · { $hours ->
        [0] { $minutes } Min.
       *[other] { $hours } Std. { $minutes } Min.
    }
    .prepared = Noch nicht begonnen: Sie beginnt mit dem ersten Wurf
    .running = Läuft seit { $start }
recap = Die Sitzung ist vorbei
    .quiet = Weder Würfel noch Karten kamen auf den Tisch.
    .others = …und { $count } weitere
    .latest = Nur die letzten { $count } Einträge des Protokolls sind erfasst.
    .moments = Denkwürdige Momente
    .open = Protokoll lesen
    .experience = SL: Erfahrung vergeben
log-gaps = Was in Kanälen gespielt wurde, die ich nicht sehe, fehlt hier, da ich nicht weiß, wer sie lesen darf. Öffne das Protokoll dort, oder lass mir von einem Admin **Kanal ansehen** geben.
recap-rolls =
    { $count ->
        [one] 1 Wurf
       *[other] { $count } Würfe
    }
recap-pushes =
    { $count ->
        [one] 1-mal strapaziert
       *[other] { $count }-mal strapaziert
    }
recap-tests =
    { $count ->
        [one] 1 Kartenprobe
       *[other] { $count } Kartenproben
    }
recap-rounds =
    { $count ->
        [one] 1 Konfliktrunde
       *[other] { $count } Konfliktrunden
    }
experience-form = Erfahrung vergeben
    .amount = Wie viel pro Charakter
    .who = An wen
experience-given = Die SL vergibt **{ $amount } Erfahrung**.
    .full = **{ $name }** hat jetzt { $total }, das Maximum, der Rest verfällt
    .total = **{ $name }**{ $total ->
            [none] { "" }
           *[other] { " " }hat jetzt { $total }
        }

## The log

log-session-start = Die Sitzung begann.
log-session-end = Die Sitzung endete.

## Refusals

error-session-not-running = Hier läuft keine Sitzung. Beginne eine mit `/sitzung beginnen`.
error-session-running =
    Sitzung { $number } läuft noch. Eine neue beendet sie endgültig und ohne Rückblick. Für einen Rückblick nimm zuerst `/sitzung beenden`.{ $count ->
        [0] { "" }
       *[other] { " " }Die übrigen Schübe von **{ $names }** verfallen.
    }
    .offer = Neue beginnen
error-session-boosts = Sitzung { $number } beenden? Die übrigen Schübe von **{ $names }** verfallen damit, und sie lässt sich nicht fortsetzen.
    .offer = Beenden
error-unknown-session =
    { $count ->
        [0] Hier gab es noch keine Sitzung. Lass diese Option weg.
       *[other] Hier gibt es keine Sitzung „{ $typed }“. Gib eine Nummer von 1 bis { $count } an oder wähle aus der Liste.
    }
error-experience-given = Während dieses Formular offen war, wurde Erfahrung vergeben, also habe ich keine weitere vergeben. Tippe für mehr noch einmal auf den Knopf im Rückblick.
error-experience-again = Für diese Spielsitzung wurde schon Erfahrung vergeben{ $count ->
        [0] .
       *[other] , an **{ $names }**.
    }
    .offer = Mehr vergeben
error-experience-amount = „{ $typed }“ ist keine Menge an Erfahrung. Gib eine ganze Zahl von 1 bis { $limit } an.
error-experience-nobody = Es gibt niemanden, der Erfahrung bekommen könnte. Wähle mindestens einen Spielercharakter.
