## Commands

cmd-dice = würfel
    .about = Wirf beliebige Würfel, etwa 2W6+3, 4W6k3 oder 1W20 Vorteil
cmd-macro = makro
    .about = Würfe, die bei einem Charakter gespeichert sind
cmd-macro-save = speichern
    .about = Speichere einen Wurf unter einem Namen
    .name = Wie er heißen soll, etwa Feuerball
cmd-macro-run = würfeln
    .about = Würfle ein gespeichertes Makro
    .name = Welches Makro
cmd-macro-delete = löschen
    .about = Lösche ein gespeichertes Makro
    .name = Welches Makro
option-expression = ausdruck
    .about = Die Würfel, danach auf Wunsch ein Kommentar: 2W6+3 Schaden
option-private = privat
    .about = Nur dir zeigen. Die Spielleitung findet es im Protokoll

## A roll

dice-successes =
    { $count ->
        [one] { $count } Erfolg
       *[other] { $count } Erfolge
    }
dice-met =
    { $met ->
        [yes] ✓ Geschafft
       *[no] ✗ Nicht geschafft
    }
    .brief =
        { $met ->
            [yes] ✓
           *[no] ✗
        }
dice-by = (gewürfelt von { $user })
dice-botch = Patzer!
dice-shortened = Zu viele Würfel zum Anzeigen. `/protokoll exportieren` enthält alle, die auf einem Server fallen.
dice-faces =
    .exactly = { $face }
    .at-most = { $face } oder weniger
    .at-least = { $face } oder mehr
dice-which =
    .highest =
        { $count ->
            [one] den höchsten
           *[other] die { $count } höchsten
        }
    .lowest =
        { $count ->
            [one] den niedrigsten
           *[other] die { $count } niedrigsten
        }
dice-read =
    .d66 = Zwei W6, als Zehner und Einer.
    .reroll =
        { $once ->
            [yes] Bei { $faces } wird einmal neu gewürfelt.
           *[no] Bei { $faces } wird neu gewürfelt, bis etwas anderes fällt.
        }
    .explode =
        { $same ->
            [yes] Explodiert bei { $faces } und zählt zum selben Würfel.
           *[no] Explodiert bei { $faces }, jedes Mal als eigener Würfel (`!!` zählt zum selben Würfel).
        }
    .keep = Behält { $which }.
    .drop = Streicht { $which }.
    .hits = Zählt jeden Würfel, der { $faces } zeigt.
    .pool =
        { $same ->
            [yes] W10-Spiel: { $dice } würfeln, { $keep } behalten. Der Nachwurf einer 10 zählt zum selben Würfel.
           *[no] W10-Spiel: { $dice } würfeln, { $keep } behalten. Für jede 10 wird ein Würfel mehr geworfen und behalten.
        }
    .edge =
        { $better ->
            [yes] Zweimal gewürfelt, der bessere Wurf zählt.
           *[no] Zweimal gewürfelt, der schlechtere Wurf zählt.
        }
    .divided = Beim Teilen wird abgerundet.
    .least = Ein Würfel zählt mindestens { $face }.
    .most = Ein Würfel zählt höchstens { $face }.
    .misses = Jeder, der { $faces } zeigt, zieht einen Erfolg ab.
    .goal = Die Summe muss { $faces } sein.

## Macros

macro-saved = **{ $character }** hat jetzt das Makro **{ $name }**: { $roll }
    .replaced = Vorher war es { $roll }. `/rückgängig` holt das zurück.
    .next = Würfle es mit `/makro würfeln` oder über das Menü in `/bogen zeigen`.
macro-was = vorher { $roll }
macro-heading = Makros
    .many = **Makros:** { $count }, siehe weiter hinten im Bogen
macro-menu = Makro würfeln

## The log

log-dice-roll =
    { $named ->
        [yes] **{ $character }** würfelt { $roll }: **{ $totals }**
       *[no] Ein Wurf mit { $roll }: **{ $totals }**
    }
    .hidden = frei
log-macro-save = **{ $character }** speichert das Makro **{ $name }**: { $expression }
log-macro-delete = **{ $character }** hat das Makro **{ $name }** nicht mehr.

## Refusals

dice-place = > { $before }👉{ $after }
error-dice-expected =
    Hier habe ich Würfel oder eine Zahl erwartet, etwa `2W6` oder `3`. { dice-notation }
    { dice-place }
error-dice-unreadable =
    Ab hier kann ich den Wurf nicht lesen. Zahlen müssen ganz sein, und vor einen Kommentar gehört ein Leerzeichen. { dice-notation }
    { dice-place }
error-dice-or-comment =
    Das sieht nach einem Teil des Wurfs aus, passt aber nicht an diese Stelle. Schreib erst den ganzen Wurf, wie in `1W8+2W6 Feuer`. Ist es ein Kommentar, setz ein `#` davor: `1W8 # 2 Pfeile`. { dice-notation }
    { dice-place }
dice-notation = Behalten `4W6k3`, streichen `4W6dl1`, neu würfeln `4W6r1`, explodieren `3W6!`, zählen `6W6>=5`, vergleichen `1W20+5>=15`, wiederholen `6#4W6`, Vorteil `1W20 Vorteil`.
error-dice-in-words =
    { $asked ->
        [keep] Behalten und Streichen steht direkt hinter den Würfeln: `4W6k3` behält die 3 höchsten, `2W20kl1` den niedrigsten, und `4W6dl1` streicht den niedrigsten.
        [reroll] Neuwürfeln steht direkt hinter den Würfeln: `4W6r1` würfelt jede 1 einmal neu, und `4W6rr1` so lange, bis etwas anderes fällt.
        [explode] Explodierende Würfel schreibst du so: `3W6!`, oder `3W6!>=5` für mehr Seiten.
        [count] Erfolge zählst du direkt hinter den Würfeln: `6W10>=7`, oder `6W10>=7f1`, wenn jede 1 einen abzieht.
        [bound] Was ein Würfel mindestens oder höchstens zählt, schreibst du als `8W6mi2` oder `8W6ma5`.
        [arithmetic] Schreib Rechnungen mit Zeichen, vor dem Kommentar: `2W6+3`, `8W6/2`, `(2W6+3)*2`.
        [repeat] Zum Wiederholen beginnst du mit der Anzahl: `6#4W6k3`.
        [edge] Schreib `1W20+5 Vorteil` oder `1W20+5 Nachteil`, und `3W20kh1+5` für den besten von dreien.
        [round] Beim Teilen wird abgerundet. Um eine Hälfte aufzurunden, addiere vorher 1: `(2W6+1)/2`.
        [sort] Zum Sortieren schreib `8W6s` für aufsteigend oder `8W6sd` für absteigend.
        [fudge] Für Fudge- oder Fate-Würfel schreib `4dF`, oder `4dF+2`.
       *[switch] Das ist ein Zusatz eines anderen Bots, den ich nicht kenne. Die Option `privat` verbirgt einen Wurf. { dice-notation }
    } Ist es nur ein Kommentar, setz ein `#` davor.
    { dice-place }
error-dice-signed-die =
    Bei manchen Bots steht dieses Zeichen für Vorteil oder Nachteil. Schreib dafür `1W20+5 adv` oder `1W20+5 dis`, und `3#1W20 adv` für drei solche Würfe. Meinst du nur das Vorzeichen, gib die Zahl der Würfel an: `3+1W20`, `-1W20`.
    { dice-place }
error-dice-each-die =
    Bei manchen Bots gilt ein doppeltes Zeichen für jeden Würfel, hier nicht. Schreib den ganzen Betrag: `4W6+8`.
    { dice-place }
error-dice-goal-last =
    Dieser Vergleich gilt der Summe, also steht er am Ende, mit einer einzigen Zahl: `1W20+5>=15`. Um Würfel zu zählen, schreib `2+6W6t5`.
    { dice-place }
error-dice-not-equal =
    Ein „ungleich“ gibt es hier nicht. Vergleiche mit `=`, `<` oder `>`, etwa `1W20+5=20`. Direkt nach Würfeln heißt `5W10!=9`, dass die 9 explodiert.
    { dice-place }
error-dice-too-many-rolls =
    Das sind mehr als { $limit } Würfe auf einmal. Schick den Rest einzeln.
    { dice-place }
error-dice-unclosed =
    Hier ist noch eine Klammer offen. Schließe sie mit `)`.
    { dice-place }
error-dice-zero =
    So würde nichts gewürfelt. Gib eine Zahl ab 1 an.
    { dice-place }
error-dice-keeps-none =
    So bliebe kein Würfel übrig. Behalte mindestens einen.
    { dice-place }
error-dice-endless =
    Jede Seite würde neu gewürfelt, der Wurf nähme also kein Ende. Nimm mindestens eine Seite aus.
    { dice-place }
error-dice-no-such-face =
    Das gilt für jeden Würfel einzeln, und diese zeigen { $low } bis { $high }, also unterscheidet es keinen vom anderen. Nimm eine andere Seite oder vergleiche die Summe: `2W6>=7`.
    { dice-place }
error-dice-twice =
    Diese Würfel haben schon einen solchen Zusatz. Nimm nur einen, er kann für mehrere Seiten gelten: `r<=2`.
    { dice-place }
error-dice-not-plain =
    `W66` und `dF` können weder explodieren noch neu gewürfelt werden. Lass das weg.
    { dice-place }
error-dice-whose-edge =
    Ich weiß nicht, welche Würfel zweimal fallen sollen. Schreib es ohne Leerzeichen direkt dahinter: `1W8adv+1W6`.
    { dice-place }
error-dice-no-characters = Charaktere gibt es auf einem Server mit Facedown. Lass `charakter` weg, um hier zu würfeln.
error-dice-pool-size =
    Ein Wurf wie `4k2` gehört zum W10-Spiel, das 1 bis { $limit } Würfel wirft und behält. Für andere Würfel schreibst du `4W6k2`.
    { dice-place }
error-dice-number-too-large =
    Die Zahl ist zu groß. Die Grenze liegt bei { $limit }.
    { dice-place }
error-dice-too-deep =
    Klammern dürfen { $limit } Ebenen tief gehen. Nimm weniger.
    { dice-place }
error-dice-too-many =
    Das sind insgesamt mehr als { $limit } Würfel. Wirf weniger.
    { dice-place }
error-dice-too-many-parts =
    Mit den Wiederholungen sind das mehr als { $limit } Zahlen, Klammern und Würfelgruppen. Wiederhole es seltener.
    { dice-place }
error-dice-ran-out = Mit Explosionen und neuen Würfen wurden es mehr als { $limit } Würfel. Wirf weniger.
error-dice-too-long = Der Wurf hat { $length } Zeichen. Kürze ihn auf { $limit }.
error-dice-only-a-number = Das ist eine Zahl ohne Würfel. Schreib `W20` für einen Würfel und `3W6` für mehrere.
error-dice-divides-by-zero = Da wird durch null geteilt. Teile durch etwas, das nicht 0 werden kann.
error-dice-result-too-large = Das Ergebnis läge über { $limit }. Nimm kleinere Zahlen.
error-no-macros = **{ $name }** hat noch keine Makros. Leg eins mit `/makro speichern` an.
error-unknown-macro = **{ $name }** hat kein Makro namens „{ $typed }“. Wähle beim Tippen eins aus der Liste.
error-macros-full = **{ $name }** hat schon { $limit } Makros, mehr geht nicht. Schaff Platz mit `/makro löschen`.
