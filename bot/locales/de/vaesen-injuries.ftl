## A file of injuries, as it was read

column-rolls = Wurf
column-last-roll = letzter Wurf
column-name = Name
column-effect = Wirkung
column-sort = Art oder Typ
column-skill = Fertigkeit
column-modifier = Modifikator
column-fatal = tödlich
column-limit = Zeitlimit
column-unit = Zeiteinheit
injuries-read =
    .heading = „{ $heading }“
    .place = Spalte { $place }
    .dice = { $dice }W6
    .columns =
        { $guessed ->
            [yes] Ich habe keine bekannte Kopfzeile gefunden und die Spalten der Reihe nach genommen: { $columns }.
           *[no] Spalten: { $columns }.
        }
    .units = Ein Zeitlimit, das nur eine Zahl neben seiner Einheit ist, gilt als so viele W6.
    .sides = Diese RollTable hat Ergebnisse von 1 bis { $sides }. Ich habe sie in dieser Reihenfolge auf W66 verteilt.
    .linked = Diese Ergebnisse verweisen auf Items, die in der Datei einer RollTable nicht enthalten sind. Deren Wirkungen, Modifikatoren und Zeitlimits fehlen daher: { $which }. Trage sie in eine Tabelle ein und lade diese hoch, wenn du sie brauchst.
    .unused-columns = Ausgelassene Spalten: { $which }.
    .unused-sheets = Ausgelassene Blätter ohne Tabelle: { $which }.
    .unused-rows = Als Titel oder Notiz ausgelassene Zeilen: { $which }.
    .dice-in-effect = Fertigkeit und Modifikator stammen aus der Wirkung und gelten von selbst, in Zeile { $which }.
    .dice-unread = Die Wirkung nennt nicht genau eine Fertigkeit mit einem Modifikator, also gebt ihr die Würfel selbst als `bonus` an, in Zeile { $which }.
    .limit-in-effect = Das Zeitlimit startet keine Uhr und steht in der Wirkung, in Zeile { $which }.
    .example = Eine Zeile, wie ich sie gelesen habe:

## Refusals

error-injuries-replace = Die Datei ersetzt eure eigene Verletzungstabelle ({ $kinds }). Die bisherige lässt sich nur mit ihrer eigenen Datei zurückholen.
    .offer = Tabelle ersetzen
error-injuries-drop = Das entfernt eure eigenen Verletzungstabellen ({ $kinds }). Sie lassen sich nur mit ihren Dateien zurückholen.
    .offer = Ersatztabellen verwenden
error-injuries-no-header = Zeile { $row }: Ich erkenne nicht, zu welcher Spalte „{ $typed }“ gehört. Die Datei braucht eine Kopfzeile mit `Wurf` und `Name` und nach Wunsch `Wirkung`, `Fertigkeit`, `Modifikator`, `tödlich` und `Zeitlimit`. Setze Text mit Kommas in Anführungszeichen.
error-injuries-bad-modifier = Zeile { $row }: „{ $typed }“ ist keine Fertigkeit (oder Furcht) mit einem Modifikator von -20 bis 20, etwa Beweglichkeit und -1. Korrigiere das und lade die Datei erneut hoch.
error-injuries-bad-fatal = Zeile { $row }: „{ $typed }“ sagt nicht, ob die Verletzung tödlich ist. Schreib ja oder nein.
error-injuries-bad-limit = Zeile { $row }: „{ $typed }“ ist kein Zeitlimit, das ich kenne. Schreib 1W6 und Runden, Minuten, Stunden oder Tage.
error-injuries-not-a-roll-table = Die Datei sieht aus wie eine RollTable aus Foundry, ist aber kein gültiges JSON. Exportiere sie erneut.
error-injuries-roll-table-dice = Diese RollTable aus Foundry wird mit { $formula } gewürfelt, was nicht zu W66 passt. Gib ihr Ergebnisse von 11 bis 66 oder von 1 bis 36.
error-workbook-unreadable = Ich kann die Datei nicht als Arbeitsmappe öffnen. Speichere sie als .xlsx ohne Passwort oder als CSV und lade sie erneut hoch.
error-workbook-too-large = Die Arbeitsmappe ist entpackt größer als { $limit } MiB oder hat mehr als { $sheets } Blätter. Kopiere die Verletzungstabellen in eine neue.
error-care-day-not-needed =
    { $kind ->
        [none] Bei { $names } gibt es weder einen Zustand noch Gebrochen, Pflege ist also nicht nötig.
       *[other] Bei { $names } gibt es kein Leiden dieser Art. Lass `art` weg.
    }
error-too-many-patients = Ein Tag Pflege reicht für 1 bis { $limit } Personen. Nenne sie mit Kommas getrennt.
error-rest-too-few = Eine Rast heilt mindestens je 1 Zustand. Lass `zustände` weg, um alle zu heilen.
error-recovery-not-needed =
    { $kind_id ->
        [physical] **{ $name }** hat keine körperliche kritische Verletzung, die sich noch ändern könnte. Zustände heilen mit `/zustand heilen`.
       *[mental] **{ $name }** hat keine geistige kritische Verletzung, die sich noch ändern könnte. Zustände heilen mit `/zustand heilen`.
    }
error-recovery-settled = Diese Genesung ist entschieden. Das Ergebnis steht in `/bogen zeigen`.

## Rest and recovery

vaesen-rest = Die Gruppe rastet
vaesen-recovery =
    { $kind_id ->
        [physical] Genesung des Körpers
       *[mental] Genesung des Geistes
    }
    .rule = Jeder Erfolg entfernt einen Defekt oder bewahrt eine Einsicht. Übrige Defekte werden dauerhaft, übrige Einsichten vergehen.
    .pick = Wähle { $count }
    .choice =
        { $mark_id ->
            [defect] Entfernen: { $name }
           *[insight] Bewahren: { $name }
        }
    .defects-removed = Verheilt: **{ $names }**.
    .defects-permanent = Jetzt dauerhaft: **{ $names }**.
    .insights-kept = Für immer bewahrt: **{ $names }**.
    .insights-lost = Vergangen: **{ $names }**.
log-vaesen-recover = **{ $character }** genest.

## Commands

cmd-vaesen-recover = genesen
    .about = Zwischen Mysterien: würfeln, um Defekte loszuwerden und Einsichten zu bewahren
    .kind = Körper oder Geist
cmd-gm-rest = rast
    .about = Alle Spielercharaktere heilen lassen
    .conditions = Wie viele Zustände jeweils heilen; sonst alle, und Gebrochen
option-conditions = zustände
option-day = tag
    .about = Ein ganzer Tag: Jeder Erfolg heilt 3 Zustände der Genannten, durch Kommas getrennt
## Help

help-topic-vaesen-injuries = Vaesen: Verletzungen und Genesung
    .text =
        - **Eine kritische Verletzung** ändert die Würfel ihrer Fertigkeit von selbst.
        - **Eine tödliche** hat eine Uhr, die ein erfolgreiches `/vaesen pflegen` anhält. Läuft die Zeit ab, entscheidet die SL.
        - **Ein Tag Pflege** ist `/vaesen pflegen` mit `tag`. Jeder Erfolg heilt unter den Gepflegten drei Zustände.
        - **Rast:** `/sl rast` heilt die ganze Gruppe.
        - **Zwischen Mysterien** würfelst du `/vaesen genesen`. Jeder Erfolg entfernt einen Defekt oder bewahrt eine Einsicht.
        - **Die Tabellen aus eurem Buch** lösen die Ersatztabellen ab, wenn die SL sie mit `/sl verletzungen` lädt.
