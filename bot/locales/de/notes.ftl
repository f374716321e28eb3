## Commands

cmd-note = notiz
    .about = Notizen zu einem Charakter oder zum Tisch
cmd-note-set = schreiben
    .about = Eine Notiz schreiben: eine Motivation, ein dunkles Geheimnis, einen Hinweis
    .text = Was darin steht. Lass es weg, um mehrere Zeilen in ein Formular zu schreiben
cmd-note-show = zeigen
    .about = Eine Notiz lesen, oder deine und die des Tisches auflisten
cmd-note-delete = löschen
    .about = Eine Notiz löschen
option-title = titel
    .about = Der Titel der Notiz
option-text = text

## Messages

sheet-tab-notes = Notizen
note-tables = Notizen des Tisches
note-none = Es gibt noch keine.
note-read = Lesen
note-add = Neue Notiz
    .to = Neu für { $name }
    .table = Neu für den Tisch
note-reveal =
    { $secret ->
        [yes] Enthüllen
       *[no] Dem Tisch zeigen
    }
note-form = Notiz
    .title = Titel
    .text = Text
note-given = { $name } hat eine geheime Notiz bekommen.
    .told = { $player } erfährt, dass es eine Notiz gibt: per DM oder sonst mit einem Ping, den andere sehen können.
note-replaced = Vorher stand in **{ $title }**:
note-deleted = **{ $title }** ist aus den Notizen von **{ $name }** gelöscht. `/rückgängig` holt die Notiz zurück.
    .table = Die Notiz **{ $title }** des Tisches ist gelöscht. `/rückgängig` holt sie zurück.

## The log

log-note-set =
    { $character ->
        [none] Der Tisch
       *[other] **{ $character }**
    } · Die Notiz „{ $title }“ wurde geschrieben.{ $secret ->
        [yes] {" "}Sie ist geheim.
       *[no] {""}
    }
log-note-reveal =
    { $character ->
        [none] Der Tisch
       *[other] **{ $character }**
    } · Die Notiz „{ $title }“ wurde enthüllt.
log-note-delete =
    { $character ->
        [none] Der Tisch
       *[other] **{ $character }**
    } · Die Notiz „{ $title }“ wurde gelöscht.
error-note-reveal = **{ $title }** für alle in diesem Kanal zeigen? „{ $text }“
    .offer = Zeigen
error-note-not-given = Diese Notiz ist für jemand anderen. `/notiz zeigen` listet deine eigenen auf.
