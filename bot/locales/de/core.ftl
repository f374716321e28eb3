## Shared by every feature

done = Erledigt.
try-again = Noch einmal
dismiss = Abbrechen
did-you-mean = Meintest du **{ $nearest }**?
page-previous = Zurück
page-next = Weiter
page-of = { $page } von { $count }
percent = { $percent } %
    .under = unter 0,1 %
    .over = über 99,9 %
language-en = English
language-sv = Svenska
language-de = Deutsch

## Refusals

error-unexpected = Bei mir ist etwas schiefgegangen, geändert wurde nichts. Versuch es noch einmal, und sag der Person Bescheid, die mich betreibt, falls es so bleibt.
error-automod = Der AutoMod dieses Servers hat meine Antwort blockiert. Versuch es mit anderen Worten.
error-storage = Ich erreiche meine Datenbank gerade nicht, deshalb wurde nichts geändert. Versuch es gleich noch einmal.
error-saved-but-not-shown = Das wurde gespeichert, aber ich konnte das Ergebnis nicht zeigen. Wiederhole es nicht: Du findest es unter `/protokoll zeigen`.
error-unconfirmed = Beim Speichern ist die Verbindung zu meiner Datenbank abgerissen, und ich weiß nicht, ob es geklappt hat. Sieh in `/protokoll zeigen` nach, bevor du es wiederholst.
error-restarting = Ich starte gerade neu, daher wurde nichts geändert. Versuch es gleich noch einmal.
error-too-slow = Ich war zu langsam, um das Formular zu öffnen. Versuch es noch einmal.
error-too-fast = Die Grenze liegt bei { $limit } Befehlen und Klicks pro Minute. Warte kurz und mach dann weiter.
error-stale-control = Diese Schaltfläche führt nirgends mehr hin. Führe den Befehl erneut aus, um eine neue zu bekommen.
error-question-outdated = Seit meiner Frage hat sich etwas geändert, darum habe ich nichts getan. Fang neu an, wenn du es noch willst.
error-stale-command = Ich konnte den Befehl nicht lesen. Prüfe seine Optionen oder starte Discord neu, damit die Befehlsliste aktualisiert wird.
error-server-only = Das geht nur auf einem Server mit Facedown. Führe es in dem Kanal aus, in dem ihr spielt.
error-gm-only = Das darf nur die Spielleitung. Frag sie, oder lass dich von jemandem mit „Server verwalten“ über `/tisch sl` ernennen.
error-out-of-range = { $what } kann nicht { $value } sein. Gib eine Zahl von { $low } bis { $high } an.
error-name-empty = Der Name ist leer. Gib mindestens ein sichtbares Zeichen ein.
error-name-too-long = Der Name hat { $length } Zeichen. Kürze ihn auf { $limit }.
error-too-many-names = Eine Liste kann höchstens { $limit } Namen haben. Kürze sie.
error-note-too-long = Der Text hat { $length } Zeichen. Kürze ihn auf { $limit }.
error-file-too-large = Die Datei ist größer als { $limit } MiB. Lade eine kleinere hoch.
error-file-unavailable = Discord hat mir die Datei nicht gegeben. Lade sie erneut hoch.
error-file-bad-value = Die Datei hat bei **{ $place }** keinen brauchbaren Wert. Korrigiere ihn und lade sie erneut hoch.
error-file-too-many = Die Datei hat bei **{ $place }** mehr als { $limit } Einträge. Entferne einige und lade sie erneut hoch.
error-not-a-whole-number = „{ $typed }“ ist keine ganze Zahl. Tippe eine wie 4.
error-bots-do-not-play = Das ist ein Bot. Wähle eine Person.
error-no-character = Du hast an diesem Tisch noch keinen Charakter. Erstelle einen hier oder mit `/bogen erstellen`.
    .offer = Charakter erstellen
error-no-character-named = Du hast hier keinen eigenen Charakter. Gib mit der Option `charakter` an, wen du meinst, oder erstelle einen.
    .offer = Charakter erstellen
error-no-active-character = Ich weiß nicht, welchen deiner Charaktere du meinst. Wähle einen mit `/bogen nutzen`.
error-unknown-character = Hier heißt kein Charakter „{ $typed }“. Wähle beim Tippen einen aus der Liste.
error-several-characters = „{ $typed }“ passt auf mehrere Charaktere, etwa **{ $one }** und **{ $other }**. Gib den ganzen Namen an.
error-character-deleted = **{ $name }** wurde gelöscht. `/rückgängig` mit diesem Namen kann den Charakter zurückholen.
error-character-gone = Dieser Charakter ist nicht mehr an diesem Tisch.
# An NPC is not named, or altered control ids would list whom the GM has prepared.
error-not-your-character =
    { $npc ->
        [yes] Das ist ein NSC, den nur die Spielleitung führt. Nimm einen eigenen Charakter.
       *[no] **{ $name }** ist nicht dein Charakter. Bitte die Person, die ihn spielt, oder die Spielleitung darum.
    }
error-character-in-conflict = **{ $name }** steckt in einem Konflikt. Versuch es wieder, wenn er vorbei ist.

## Options that several commands share

option-character = charakter
    .about = Wer, wenn nicht dein aktiver Charakter
option-name = name
option-user = person
option-remove = entfernen
option-file = datei
option-skill = fertigkeit
option-attribute = attribut
option-value = wert
option-values = werte
option-kind = art
option-dice = würfel
option-keep = behalten
option-target = zielwert
option-difficulty = schwierigkeit
option-opponent = gegner
option-bonus = bonus
option-advantage = vorteil
option-advantages = vorteile
option-disadvantage = nachteil
option-note = notiz
    .about = Wofür gewürfelt wird
error-which-name = **{ $new }** ist in diesem Kanal noch nicht aufgetreten. Welcher Name soll gezeigt werden?
    .old = { $old }
    .new = { $new }
