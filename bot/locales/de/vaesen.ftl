## The sheet

vaesen-title = Vaesen
vaesen-sheet =
    .conditions = Zustände: { $conditions ->
            [none] keine
           *[other] **{ $conditions }**
        }
    .broken = Gebrochen: { $kinds ->
            [none] nein
           *[other] **{ $kinds }**
        }
    .advantage = Vorteil: { $left ->
            [yes] verfügbar
           *[no] in dieser Sitzung genutzt
        }
    .fill-in = Vaesen ausfüllen
    .edit = Werte ändern
    .roll = Auf eine Fertigkeit würfeln
vaesen-glance =
    .well = Keine Zustände
    .advantage-used = Vorteil genutzt
    .injuries =
        { $count ->
            [one] 1 kritische Verletzung
           *[other] { $count } kritische Verletzungen
        }
vaesen-form = Attribute und Fertigkeiten
    .group = { $attribute } mit Fertigkeiten
vaesen-penalty = { $conditions } (−{ $count })
vaesen-injury = **{ $name }** ({ $mark }{ $roll ->
        [none] { "" }
       *[other] , W66 { $roll }
    })
vaesen-stand-in = Aus einer Ersatztabelle. Die SL kann die aus dem Buch mit `/sl verletzungen` laden.

## A roll

vaesen-bare-pool = **Würfelpool**
vaesen-dice =
    { $dice ->
        [one] 1 Würfel
       *[other] { $dice } Würfel
    }
vaesen-successes =
    { $successes ->
        [one] 1 Erfolg
       *[other] { $successes } Erfolge
    }
vaesen-pool =
    { $floored ->
        [yes] → { vaesen-dice }, das Minimum
       *[no] = { vaesen-dice }
    }
vaesen-thrown =
    .before = { $dice } · { vaesen-successes }
    .pushed = { $dice } · strapaziert
vaesen-verdict =
    { $failed ->
        [yes] Fehlschlag · { vaesen-successes }
       *[no] Gelungen · { vaesen-successes }
    }
vaesen-tally =
    .needed = { $count } nötig
    .received = { $count } von anderen
    .extras = Zusatzerfolge: { $count }
vaesen-chance =
    .success = Chance, dass Strapazieren gelingt: { $chance }
    .more = Chance auf mehr Erfolge durch Strapazieren: { $chance }
    .lead = Chance, durch Strapazieren in Führung zu gehen: { $chance }
vaesen-at-risk =
    { $broken ->
        [yes] **Bleibt es beim Fehlschlag, bist du Gebrochen.**
       *[no] **Bleibt es beim Fehlschlag, kostet er einen Zustand.**
    }
    .pushed = Misslingt auch das Strapazieren, bist du Gebrochen.
vaesen-rolled-by = gewürfelt von { $user }
vaesen-erased = Das wurde auf Wunsch einer beteiligten Person gelöscht.
vaesen-owed =
    { $debt_id ->
        [danger] **Der Fehlschlag hat seinen Preis. Zahle ihn unten.**
       *[out] **Nimm einen Zustand beliebiger Art.**
    }
vaesen-may-receive = Bis du zahlst, kann dir jemand einen Zusatzerfolg abgeben.
vaesen-caring = pflegt **{ $patient }**
vaesen-unset = Das Attribut ist 0. Füll den Bogen mit `/vaesen setzen` aus.
vaesen-on-paper = Strapazieren kostet einen Zustand. Dieser Pool hat keinen Bogen, also kreuz ihn selbst an.
vaesen-secret =
    { $visibility_id ->
        [blind] **{ $name }** würfelt blind. Nur die SL sieht das Ergebnis.
       *[gm] **{ $name }** würfelt verdeckt.
    }
    .label = verdeckt
    .nameless = Es wird verdeckt gewürfelt.
vaesen-button =
    .push = Strapazieren: { $harm }
    .push-bare = Strapazieren
    .advantage = Vorteil +{ $dice }
    .accept = Hinnehmen
    .stand = Stehen lassen
    .take = Hinnehmen: { $harm }
    .outs = SL, falls die Geschichte sonst stockt:
    .heal = SL: mit einem Zusatzerfolg heilen
    .view = Ansehen
    .give = Einen Erfolg abgeben
    .roll = Würfeln
    .roll-advantage = Mit Vorteil würfeln
    .help = Helfen
    .refuse = SL: Hilfe ablehnen
    .cancel = Abbrechen
    .close = Beenden
    .other-skill = Mit einer anderen Fertigkeit antworten
    .more = Mehr
    .gm = SL
vaesen-with-advantage = Mit Vorteil strapazieren, für { $dice } Würfel mehr:
vaesen-draft = Wähle, welche Talente und Ausrüstung zählen, und würfle.

## The GM's call

vaesen-call =
    .difficulty = Schwierigkeit: { $difficulty }
    .risk = **{ $risk }.**
    .stakes = Bei einem Fehlschlag: { $stakes }
    .helpers = Hilfe (+{ $count }): **{ $names }**
    .rollers = Schon gewürfelt:
    .help = Wer hilft, drückt zuerst: Die Würfel gehen an die erste Person, die würfelt.
    .each = Alle würfeln für sich. Ein Zusatzerfolg kann an jemanden mit Fehlschlag gehen.
    .closed = Die SL hat diese Probe beendet.
    .awaited = Noch zu würfeln:
    .missing = Nicht gewürfelt:
    .due = Frist: { $when }
    .overdue = Die Zeit ist um. Die SL kann für die Fehlenden würfeln.
    .ended = Diese Probe ist beendet.
vaesen-whom = Für wen würfelst du?
    .told = Die Runde erfährt es, wenn du für jemand anderen würfelst.
    .button = Für { $name } würfeln

## Opposed rolls

vaesen-challenge = { $first } gegen { $second }
    .waiting = Sobald du antwortest, würfeln beide.
    .gm = Die SL bestimmt, worauf der NSC würfelt. Dann würfeln beide.
    .notification = { $name } fordert { $opponent } heraus.
vaesen-contest =
    { $final ->
        [yes] { $name } gewinnt { $score }
       *[no] { $name } führt { $score }
    }
    .pool = Die Gegenseite
    .tied = Gleichstand { $score }
    .waiting = Entschieden ist es, wenn alle strapaziert oder ihren Wurf stehen gelassen haben.
    .tie = Weder Erfolg noch Fehlschlag.
    .compromise = Einigt euch auf einen Kompromiss: Beide bekommen etwas, aber es hat seinen Preis.

## Injury tables

vaesen-tables = Kritische Verletzungen
    .own = **{ $kind }:** eure eigene Tabelle. Zeilen: { $rows }, von „{ $first }“ bis „{ $last }“.
    .stand-in = **{ $kind }:** die Ersatztabelle.
    .stand-ins = Zurück zu den Ersatztabellen

## The log

log-vaesen-roll = { $who }: { $dice } · { vaesen-successes }
    .hidden = { $who }: { vaesen-successes }
    .attack = Angriff auf **{ $opponent }**
log-vaesen-npc-dice = Die Würfel von **{ $character }**: { $dice }
log-vaesen-push = { $who } strapaziert: { $dice } · { vaesen-successes }
log-vaesen-condition = **{ $character }** ist jetzt **{ $condition }**.
log-vaesen-broken =
    { $kind_id ->
        [physical] **{ $character }** ist körperlich **Gebrochen** und erleidet eine kritische Verletzung.
       *[mental] **{ $character }** ist geistig **Gebrochen** und erleidet eine kritische Verletzung.
    }
log-vaesen-heal = **{ $character }** ist { $what }.
    .injury = **{ $character }** hat die kritische Verletzung **{ $injury }** überwunden.
    .each = nicht mehr { $harm }
    .refreshed = wieder bei vollen Kräften
log-vaesen-pass = **{ $character }** gibt einen Erfolg an **{ $receiver }** ab.
log-vaesen-stand = **{ $character }** lässt den Wurf stehen.
log-vaesen-out = Die SL öffnet **{ $character }** einen Ausweg: { $out }.
log-vaesen-call = Die SL fordert eine Probe auf { $skill }
    .fear = Die SL fordert eine Furchtprobe: Furcht { $fear }
log-vaesen-help =
    { $refused ->
        [yes] Die SL lehnt die Hilfe von **{ $character }** ab.
       *[no] **{ $character }** hilft.
    }
log-vaesen-challenge = **{ $character }** fordert **{ $opponent }** mit { $skill } heraus.
log-vaesen-cancel = Auf { $skill } wird nicht weiter gewürfelt.
log-vaesen-oppose = { $first } gegen { $second } endet { $score }.
log-vaesen-injuries =
    { $kinds ->
        [none] Die Ersatztabellen für Verletzungen gelten wieder.
       *[other] Verletzungstabellen wurden geladen: { $kinds }.
    }
log-vaesen-set = **{ $character }** hat jetzt { $values }.
log-vaesen-item =
    { $removed ->
        [yes] **{ $character }** hat { $item } nicht mehr.
       *[no] **{ $character }** hat jetzt { $item }.
    }

## Refusals

error-vaesen-unknown-skill = Keine Fertigkeit und kein Attribut heißt „{ $typed }“. Wähle aus der Liste oder prüfe die Schreibweise.
error-unknown-condition = Kein Zustand heißt „{ $typed }“. Wähle beim Tippen einen aus der Liste.
error-unknown-item = Auf dem Bogen steht kein Talent und keine Ausrüstung namens „{ $typed }“. Ergänze es mit `/vaesen gegenstand`.
error-values-unreadable = Ich kann „{ $typed }“ nicht lesen, deshalb wurde nichts gesetzt. Gib jedem Namen eine ganze Zahl: `Physis 3, Heimlichkeit 2`.
error-values-twice = { $skill } hat zwei Werte, deshalb wurde nichts gesetzt. Lass einen davon weg.
error-too-many-items = Ein Bogen fasst { $limit } Talente und Gegenstände. Entferne etwas mit `/vaesen gegenstand`.
error-item-does-not-fit = **{ $item }** passt zu { $skills }, nicht zu { $skill }. Erlaubt die SL es trotzdem, nimm `bonus`.
error-vaesen-pool-too-large = Ein Pool kann höchstens { $limit } Würfel haben. Senke den Bonus.
error-vaesen-advantage-used = **{ $name }** hat den Vorteil schon genutzt. Er kehrt nach dieser Sitzung zurück, würfle also ohne ihn.
error-vaesen-advantage-useless = Der Vorteil brächte diesem Wurf keine Würfel. Strapaziere ohne ihn.
error-condition-ticked = { $condition } ist schon angekreuzt. Wähle einen freien Zustand: { $free }.
error-already-broken =
    { $kind_id ->
        [physical] **{ $name }** ist schon körperlich Gebrochen und braucht Pflege: `/vaesen pflegen`.
       *[mental] **{ $name }** ist schon geistig Gebrochen und braucht Pflege: `/vaesen pflegen`.
    }
error-broken-cannot-act =
    { $kind ->
        [physical] **{ $name }** ist körperlich Gebrochen und kann weder würfeln noch helfen. Möglich sind knappe Worte und, wenn die SL es erlaubt, Kriechen oder Hilferufe.
        [mental] **{ $name }** ist geistig Gebrochen und kann weder würfeln noch helfen. Bewegung und Flucht sind möglich, ein Gespräch nicht.
       *[both] **{ $name }** ist an Körper und Geist Gebrochen und kann weder würfeln noch helfen. Ein Gespräch ist unmöglich, Kriechen oder Schreien nur, wenn die SL es erlaubt.
    }
    Ein anderer Charakter kann mit `/vaesen pflegen` helfen.
error-broken-needs-care = Wer Gebrochen ist, erholt sich nicht von selbst. Bitte jemanden um `/vaesen pflegen` oder die SL um `/sl heilen`.
error-not-suffering = **{ $name }** hat das nicht, es gibt also nichts zu heilen. `/bogen zeigen` nennt, was angekreuzt ist.
error-vaesen-nothing-to-heal = **{ $name }** hat keine Zustände und ist nicht Gebrochen. Um eine kritische Verletzung zu heilen, nenne sie.
error-nothing-to-push = **{ $name }** hat keinen Wurf zum Strapazieren. Würfle mit `/probe`.
error-push-twice = Der Wurf wurde schon strapaziert, und das geht nur einmal. Das Ergebnis steht.
error-push-all-sixes = Jeder Würfel zeigt eine Sechs, es gibt nichts neu zu würfeln. Das Ergebnis steht.
error-push-too-late = Seitdem wurde erneut gewürfelt. Nur der letzte Wurf lässt sich strapazieren.
error-push-declined = Das Ergebnis steht schon fest, zum Strapazieren ist es zu spät.
error-push-blind = Ein blinder Wurf lässt sich nicht strapazieren. Die SL erzählt, was geschieht.
error-push-npc = NSC strapazieren nicht. Das Ergebnis steht.
error-push-counter = Ein Zähler lässt sich nicht strapazieren. Das Ergebnis steht.
error-push-rival-gone = Die Gegenseite hat die Geschichte verlassen, Strapazieren bringt also nichts.
error-counter-roll-options = Für **{ $counter }** würfelst du so viele Würfel. Lass Gegenstand, Hilfe, Vorteil und Risiko weg und nimm `bonus`.
error-broken-is-no-condition = Gebrochen ist keiner der Zustände. Es kommt mit dem vierten einer Art oder durch `/sl gebrochen` der SL.
error-call-not-yours = Die SL hat **{ $name }** nicht zu dieser Probe aufgefordert. Frag nach oder nimm `/probe`.
error-call-overdue = Die Zeit für diese Probe ist um. Frag die SL, sie kann noch für dich würfeln.
error-call-all-rolled = Es ist niemand mehr übrig. Beende die Probe.
error-push-wrong-price = Damit lässt sich dieser Wurf nicht strapazieren. Wähle einen Zustand seiner Art: { $conditions }.
error-vaesen-choices-changed = Seit dieser Anzeige hat sich etwas geändert, deshalb ist nichts geschehen. Wähle noch einmal.
    .offer = Wurf zeigen
error-cost-unpaid = **{ $name }** hat einen Fehlschlag, dessen Preis noch offen ist. Begleiche ihn vor dem nächsten Wurf.
    .offer = { error-vaesen-choices-changed.offer }
error-cost-paid = Für diesen Wurf ist nichts mehr offen. Spiel weiter.
error-not-your-pool = Das ist nicht dein Wurf. Würfle selbst mit `/pool`.
error-roll-is-secret = Das bleibt dir verborgen. Frag die SL, was du bemerkst.
error-out-taken = Dieser Wurf hat schon seinen Ausweg: { $out }.
error-out-not-needed = Das gibt es nur beim Fehlschlag eines Spielercharakters oder bei Gleichstand mit einem NSC. Der Wurf bleibt, wie er ist.
error-no-extra-success = Dieser Wurf hat keinen Zusatzerfolg mehr übrig.
error-success-not-needed = Dort hat niemand einen Fehlschlag, den ein Erfolg noch wenden könnte. Behalte ihn oder versuch es, wenn die anderen gewürfelt haben.
error-draft-rolled = Das wurde schon gewürfelt. Das Ergebnis steht im Kanal.
error-call-closed = Die SL hat diese Probe beendet. Bitte um eine neue oder nimm `/probe`.
error-call-answered = Dein Charakter hat hierfür schon gewürfelt. Strapaziere den Wurf, um es erneut zu versuchen.
error-call-helped = Dein Charakter hat bei dieser Probe geholfen und kann sie nicht auch selbst ablegen. Bitte die SL um eine neue.
error-vaesen-help-closed = Hilfe steht vor dem ersten Wurf fest, und wer gleichzeitig handelt, kann nicht helfen. Jetzt würfeln alle für sich.
error-vaesen-help-refused = Die SL hat entschieden, dass dein Charakter hier nicht helfen kann. Du kannst aber selbst würfeln.
error-vaesen-help-full = Es helfen schon { $limit }, mehr geht nicht. Jetzt kann jemand würfeln.
error-vaesen-oppose-self = **{ $name }** kann nicht auf beiden Seiten stehen. Nenne einen anderen Gegner oder eine Anzahl Würfel.
error-npc-cannot-oppose = **{ $name }** kann gerade nicht dagegenhalten. Frag die SL, was geschieht.
error-challenge-over = Diese Herausforderung ist beantwortet oder abgebrochen. Beginne eine neue mit `/vergleich`.
error-challenge-changed = Die Fertigkeit ist jetzt { $skill }, also wurde nicht gewürfelt. Tippe bei der Herausforderung noch einmal auf **Würfeln**.
error-not-your-challenge = Das betrifft andere. Bitte eine der Seiten oder die SL, es abzubrechen.
error-challenger-cannot-roll = **{ $name }** kann diesen Wurf gerade nicht machen. Versuch es später oder brich die Herausforderung ab.
error-care-not-needed =
    { $kind ->
        [none] **{ $name }** ist nicht Gebrochen. Zustände heilen mit `/zustand heilen` oder durch einen ganzen Tag Pflege: Ergänze `tag`.
       *[other] **{ $name }** ist nicht auf diese Art Gebrochen. Lass `art` weg.
    }
error-injuries-empty = Ich finde keine Tabelle in der Datei. Speichere sie als CSV, mit Zeilen wie `körperlich; 11-16; Hinken; Du gehst langsam`.
error-injuries-too-long = Die Datei hat mehr als { $limit } Zeilen. Lass nur die Verletzungstabellen darin.
error-injuries-no-kind = Zeile { $row } sagt nicht, ob sie körperlich oder geistig ist. Ergänze eine Spalte dafür oder nutze die Option `art`.
error-injuries-bad-sort = Zeile { $row }: Die Art oder den Typ „{ $typed }“ kenne ich nicht. Schreib körperlich, geistig, Defekt oder Einsicht.
error-injuries-bad-text = Zeile { $row } braucht einen Namen mit 1 bis { $name } Zeichen und eine Wirkung mit höchstens { $effect }. Korrigiere sie und lade die Datei erneut hoch.
error-injuries-extra-cell = Zeile { $row }: „{ $typed }“ steht in keiner Spalte, die ich kenne. Gib der Datei eine Kopfzeile und setze Text mit Kommas in Anführungszeichen.
error-injuries-bad-roll = Zeile { $row }: „{ $typed }“ ist kein W66-Ergebnis oder Bereich wie 11 oder 11-16. Hat die Tabellenkalkulation ein Datum daraus gemacht, formatiere die Spalte als Text.
error-injuries-gap = Zeile { $row }: Hier ist eine Lücke, für den Wurf { $roll } fehlt ein Eintrag ({ $kind }). Decke alle Ergebnisse von 11 bis 66 ab.
error-injuries-overlap = Zeile { $row } überschneidet sich mit Zeile { $other }: Beide enthalten { $roll }. Gib jedem Ergebnis genau eine Zeile.
