## Commands

cmd-sheet-import = importieren
    .about = Einen Charakter aus einem Facedown-Export oder einem Vaesen-Akteur aus Foundry VTT einlesen
    .file = Die JSON-Datei
    .name = Ein anderer Name als der in der Datei
    .npc = Ob es ein NSC ist, falls die Datei etwas anderes sagt

## Messages

import-clash =
    Es gibt schon einen Charakter namens **{ $name }**. Noch wurde nichts geändert.
    { $replace ->
        [part] Ersetzen, was die Datei enthält, und den Rest lassen, oder beide behalten und den neuen **{ $other }** nennen?
        [whole] Den ganzen Bogen durch die Datei ersetzen, oder beide behalten und den neuen **{ $other }** nennen?
       *[no] Beide behalten und den neuen **{ $other }** nennen?
    }
import-replace = Ersetzen
import-keep-both = Beide behalten
import-cancel = Abbrechen
import-left-out = Ausgelassen
    .nothing = Nichts wurde ausgelassen.
import-omitted =
    .unknown-keys = - Schlüssel, die ich nicht kenne: { $names }
    .other-items = - Einträge, für die der Bogen keinen Platz hat: { $names }
    .no-dice = - Die Wirkung dieser Einträge, die auf dem Bogen stehen, aber keine Würfel geben: { $names }
    .injury-dice = - Die Würfel dieser Verletzungen, die du als Bonus der Probe angibst, wenn sie gelten: { $names }
    .healed = - Verheilte Verletzungen: { $names }
    .clocks = - Eine Uhr für diese Verletzungen, deren Zeitlimit in der Wirkung steht: { $names }
    .damage = - Schaden oder Schutz, der keine einfache Zahl ist, und wie ich ihn gelesen habe: { $names }
    .descriptions = - Die Beschreibungen von: { $names }
    .ends = - Das Ende dieser Texte, die zu lang waren: { $names }
    .fields = - Felder, für die der Bogen keinen Platz hat oder die ich nicht lesen konnte: { $names }
    .secrets = - Geheimnisse, die ich nur auf deinen Wunsch speichere: { $names }
import-kept = Geblieben, weil die Datei sie nicht enthält: { $parts }.
import-gone = Nicht mehr auf dem Bogen: { $names }. `/rückgängig` holt den früheren Bogen zurück.
import-part =
    .vaesen = Vaesen-Werte
    .d10 = W10-Werte
    .tarot = Tarot-Werte
    .macros = Makros
    .notes = Notizen
    .counters = Zähler
import-keep-secrets = Als geheime Notizen behalten

## What the fields of a Foundry actor are called on a sheet

foundry-note =
    .bio-age = Alter
    .bio-archetype = Archetyp
    .bio-motivation = Motivation
    .advantage = Vorteil
    .memento = Andenken
    .note = Notizen
    .information = Informationen
    .ritual-known = Ritual
    .ritual-secret = Geheimnis
    .bio-darksecret = Dunkles Geheimnis
    .bio-trauma = Trauma
    .range = Reichweite
    .risk = Risiko

## The log

log-sheet-import =
    { $replaced ->
        [yes] Der Bogen von **{ $character }** wurde durch einen aus einer Datei ersetzt.
       *[no] **{ $character }** wurde aus einer Datei importiert.
    }
log-sheet-secrets = Die Geheimnisse von **{ $character }** aus der Datei sind jetzt geheime Notizen, nur für die spielende Person und die SL.

## Refusals

error-import-not-json = Die Datei ist kein gültiges JSON: Der Fehler liegt in Zeile { $line }, Spalte { $column }. Korrigiere sie dort oder exportiere sie erneut.
error-import-not-a-sheet = Die Datei ist kein Charakter. Ich lese Dateien aus `/bogen exportieren`, die den Schlüssel `format` haben, und Vaesen-Akteure aus Foundrys **Export Data**.
error-import-is-a-log = Die Datei ist ein Protokoll, kein Charakter. Lade eine aus `/bogen exportieren` hoch.
error-import-too-new = Die Datei hat ein neueres Format, als ich kenne. Bitte die Person, die mich betreibt, Facedown zu aktualisieren.
error-import-too-deep = Die Datei ist mehr als { $limit } Ebenen tief verschachtelt, und das ist kein Charakter. Exportiere sie erneut.
error-import-repeated-key = Die Datei nennt **{ $key }** zweimal an derselben Stelle. Entferne eines davon und lade sie erneut hoch.
error-import-foundry-type = Die Foundry-Datei hat den Typ **{ $type }**, mit anderen Werten als ein Charakter. Ich lese Akteure der Typen player, npc, vaesen und headquarter.
error-import-nameless = Die Datei nennt keinen Namen für den Charakter. Gib einen in der Option `name` an.
error-import-npc = Nur die Spielleitung kann einen NSC importieren. Um ihn selbst zu spielen, setze die Option `nsc` auf False.
error-import-answered = Dieser Import wartet nicht mehr auf eine Antwort. Führe `/bogen importieren` erneut aus, wenn du ihn noch brauchst.
error-import-other-kind = Entweder **{ $name }** oder die Datei ist ein NSC, aber nicht beide. Behalte beide oder importiere erneut mit der Option `nsc`.
error-import-secrets-gone = Ich habe diese Geheimnisse nicht mehr und keines davon gespeichert. Importiere die Datei erneut oder schreib sie als Notizen auf.
error-file-too-costly = Diese Datei zu lesen braucht mehr Zeit oder Speicher, als ein Bogen oder eine Tabelle sollte. Ich habe abgebrochen und nichts geändert. Kopiere, was du brauchst, in eine neue Datei und lade diese hoch.
