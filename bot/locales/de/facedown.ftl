## Commands

cmd-facedown = verdeckt
    .about = Eine Frage stellen, die alle geheim beantworten, und alle Antworten zugleich aufdecken
    .question = Eine Abstimmung, ein verdecktes Gebot, Befehle für die Nacht oder etwas anderes
    .choices = Die Antworten zur Auswahl, mit Kommas dazwischen. Ohne sie wird frei geantwortet
    .picks = Wie viele Antworten jede Person der Reihe nach gibt: 1 bis 5
    .players = Erwähne, wer antwortet, dann deckt die letzte Antwort auf. Sonst können alle antworten
    .deadline = Wann spätestens aufgedeckt wird, etwa 5m, 8h oder 2d
option-question = frage
option-choices = auswahl
option-picks = anzahl
option-players = spielende

## The question

facedown-down =
    { $round ->
        [1] Verdeckt
       *[other] Verdeckt, Runde { $round }
    }
facedown-picks = je { $count } Antworten, der Reihe nach
facedown-due = aufgedeckt wird { $when }
facedown-answered = Geantwortet: { $players }
facedown-awaited = Es fehlen: { $players }
facedown-open = Alle können antworten, bis die fragende Person oder die Spielleitung aufdeckt.
facedown-choose = Wählen
facedown-reveal-now = Jetzt aufdecken
facedown-reminder = { $players }: „{ $question }“ wartet noch auf Antwort. Aufgedeckt wird { $when }.
facedown-notification = Antworte geheim: { $question }
    .revealed = Die Antworten sind da: { $question }

## Answering

facedown-form = Geheim antworten
    .label =
        { $count ->
            [1] Deine Antwort
           *[other] Antwort { $number } von { $count }
        }
facedown-own = Deine Antwort:
    .secret = Vor dem Aufdecken sieht sie niemand sonst, und bis dahin kannst du sie ändern.
facedown-change = Ändern

## The reveal

facedown-up =
    { $round ->
        [1] Aufgedeckt
       *[other] Aufgedeckt, Runde { $round }
    }
facedown-nobody = Niemand hat geantwortet.
facedown-missing = Keine Antwort von { $players }
facedown-tied = (Gleichstand)
facedown-in-doubt = Diese Gebote lassen sich nicht sicher vergleichen. Die Reihenfolge sagt daher nicht, wer gewinnt.
facedown-again = Noch eine Runde

## The log

log-facedown-ask = Verdeckt gefragt: „{ $question }“
log-facedown-reveal = Aufgedeckt, in Runde { $round }: „{ $question }“
log-facedown-answer = { $player } antwortete
recap-facedown =
    { $count ->
        [one] 1 verdeckte Frage
       *[other] { $count } verdeckte Fragen
    }

## Refusals

error-facedown-no-question = Die Frage ist leer. Schreib, worauf die anderen antworten sollen.
error-facedown-picks = Jede Person kann 1 bis { $limit } Antworten geben, nicht { $count }.
error-facedown-too-many-players = Das erwähnt { $count } Personen, und eine Frage fasst { $limit }. Erwähne weniger.
error-facedown-too-many-choices = Das sind { $count } Möglichkeiten, und eine Frage fasst { $limit }. Gib weniger an, oder keine für freie Antworten.
error-facedown-one-choice = In „{ $typed }“ finde ich weniger als zwei verschiedene Möglichkeiten. Setze Kommas dazwischen, oder gib keine an für freie Antworten.
error-facedown-long-choice = Die Möglichkeit „{ $typed }“ hat { $length } Zeichen. Kürze sie auf { $limit }.
error-facedown-role = Ich kann nicht sehen, wer eine Rolle hat. Erwähne jede Person, oder lass `spielende` weg, damit alle antworten können.
error-facedown-no-mention = „{ $typed }“ ist keine Erwähnung. Tippe in `spielende` ein @, und wähle jede Person aus Discords Liste.
error-facedown-no-member = { $player } ist kein Mitglied dieses Servers und könnte nie antworten. Lass die Person weg.
error-facedown-bot = { $player } ist ein Bot und würde nie antworten. Lass ihn weg.
error-facedown-not-asked = Diese Frage wurde nicht dir gestellt. Stelle eine eigene mit `/verdeckt`.
error-facedown-full = { $limit } Personen haben geantwortet, und mehr fasst eine Frage nicht.
error-facedown-blank =
    { $count ->
        [1] Deine Antwort ist leer und wurde nicht gespeichert. Gib eine an.
       *[other] Diese Frage braucht alle { $count } Antworten, also wurde nichts gespeichert. Fülle jede aus.
    }
error-facedown-revealed = Die Antworten sind schon aufgedeckt, also wurde nichts geändert. **Noch eine Runde** darunter fragt erneut.
error-facedown-not-yours = Vorzeitig aufdecken kann nur, wer gefragt hat, oder die Spielleitung.
error-facedown-unanswered = Noch hat niemand geantwortet, also gibt es nichts aufzudecken. Die Frage zurückziehen?
    .offer = Zurückziehen
error-facedown-commas = In „{ $typed }“ kann ich Kommas in Zahlen nicht von denen zwischen den Möglichkeiten unterscheiden. Setze Semikolons dazwischen: `1,5; 2,5`.
error-facedown-or = Ist „{ $typed }“ eine einzige Möglichkeit? Dann setze Semikolons zwischen die Möglichkeiten. Sonst nimm nur Kommas: `Schere, Stein, Papier`.
error-facedown-mention-choice = Ein Menü kann keine Erwähnung zeigen. Schreib die Namen in `auswahl` ohne @ oder #.
error-facedown-awaited = Noch keine Antwort von { $players }. Aufdecken zeigt die übrigen Antworten und schließt die Frage endgültig.
    .offer = Trotzdem aufdecken
error-facedown-early = Die Frist endet { $when }, und vielleicht wollen noch mehr antworten. Aufdecken zeigt die Antworten und schließt die Frage endgültig.
    .offer = Jetzt aufdecken
error-facedown-answered-since = Inzwischen hat jemand geantwortet, also bleibt die Frage. **Jetzt aufdecken** beendet sie.
error-facedown-followed = Eine neue Runde hat schon begonnen. Ihre Frage steht weiter unten.
error-facedown-gone = Diese Frage wurde zurückgezogen. Stelle eine neue mit `/verdeckt`.

## Help

help-topic-facedown = Geheime Antworten, in jedem Spiel
    .text =
        Frage mit `/verdeckt`. Alle tippen auf **Wählen** und antworten geheim, und eine Nachricht deckt alles auf. Vorher sieht nicht einmal die Spielleitung eine Antwort.
        - **Abstimmung, oder Schere, Stein, Papier:** gib eine `auswahl` an, mit Kommas dazwischen.
        - **Verdecktes Gebot, oder Befehle für die Nacht:** gib keine an, dann wird frei geantwortet.
        - **Geplante Aktionen:** `anzahl` verlangt von allen bis zu fünf, der Reihe nach.
        - **Aufgedeckt** wird mit der letzten Antwort aus `spielende`, zur `frist`, oder wenn die fragende Person oder die Spielleitung auf **Jetzt aufdecken** tippt.
        - Bis dahin kannst du deine Antwort ändern.
