## Commands

cmd-odds = chancen
    .about = Die genauen Chancen eines Wurfs
cmd-odds-vaesen = vaesen
    .about = Die Chancen eines Vaesen-Pools, mit und ohne Strapazieren
    .dice = Wie viele Würfel fallen
    .difficulty = Wie viele Erfolge nötig sind
cmd-odds-d10 = w10
    .about = Die Chancen eines Wurfs im W10-Spiel
    .dice = Wie viele Würfel fallen
    .keep = Wie viele der höchsten behalten werden
    .target = Die Summe, die zu erreichen ist
    .advantage = Zweimal würfeln, der bessere Wurf zählt
    .disadvantage = Zweimal würfeln, der schlechtere Wurf zählt
    .explosions = Als was der Nachwurf einer 10 zählt, wenn nicht wie am Tisch eingestellt
option-push = strapazieren
    .about = Nur mit oder nur ohne Strapazieren. Lass es weg, um beides zu sehen
option-public = öffentlich
    .about = Dem ganzen Tisch zeigen

## Answers

odds-push =
    { $pushed ->
        [yes] Strapaziert
       *[no] Erster Wurf
    }
odds-vaesen =
    { $dice ->
        [one] 1 Würfel
       *[other] { $dice } Würfel
    }, { $needed ->
        [one] 1 Erfolg nötig
       *[other] { $needed } Erfolge nötig
    }
    .chance = { $case }: **{ $chance }**
    .mean = Erfolge im Schnitt: { $means }
    .ladder = Erfolge
odds-d10 = { $dice } würfeln, { $keep } behalten
    .target = { $target } oder mehr: **{ $chance }**
    .middle = Schnitt **{ $mean }** · Median **{ $median }**
    .botch = Patzer: **{ $chance }**
    .explosions = Der Nachwurf einer 10: { $explosions }
    .ladder = Summe
odds-number = { $number }
odds-chart = { $title }: ein Balkendiagramm der Chancen oben
