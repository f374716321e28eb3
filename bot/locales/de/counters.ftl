## Shared by notes and counters

option-secret = geheim
    .about = Nur für die Spielleitung und die Person, die den Charakter spielt
kept-table = Der Tisch
kept-secret = 🔒 geheim
kept-edit = Ändern
kept-delete = Löschen
kept-readers = Wer es lesen kann
    .everyone = Alle
    .secret = Geheim: die Spielleitung und wer den Charakter spielt
error-kept-which = **{ $title }** gibt es mehr als einmal. Welches meinst du?
    .character = { $secret ->
            [yes] 🔒 { $name }
           *[no] { $name }
        }
    .table = Der Tisch
    .secret = 🔒 Der Tisch, geheim
error-kept-by-whom = Gib an, wem es gehört: Wähle einen `charakter`, oder setze `tisch` auf Wahr.
error-kept-title-taken = **{ $title }** gibt es schon. Wähle einen anderen Namen, oder ändere den vorhandenen Eintrag.
error-kept-unknown =
    { $on_table ->
        [yes] Der Tisch
       *[no] **{ $holder }**
    } hat { $kind ->
        [notes] keine Notiz namens „{ $typed }“. Wähle beim Tippen eine aus der Liste, oder schreib sie mit `/notiz schreiben`.
       *[counters] keinen Zähler namens „{ $typed }“. Wähle beim Tippen einen aus der Liste, oder leg ihn mit `/zähler setzen` an.
    }
error-kept-gone =
    { $kind ->
        [notes] Diese Notiz
       *[counters] Dieser Zähler
    } wurde umbenannt oder gelöscht oder ist geheim.
error-kept-full =
    { $on_table ->
        [yes] Der Tisch
       *[no] **{ $holder }**
    } kann { $limit } { $kind ->
        [notes] Notizen haben. Entferne eine mit `/notiz löschen`.
       *[counters] Zähler haben. Entferne einen mit `/zähler löschen`.
    }
error-kept-many = Pro Person sind am Tisch { $limit } { $kind ->
        [notes] Notizen möglich. Entferne eine von deinen mit `/notiz löschen`.
       *[counters] Zähler möglich. Entferne einen von deinen mit `/zähler löschen`.
    }
error-kept-not-yours = **{ $title }** gehört dem Tisch und stammt nicht von dir. Bitte die Person, von der es stammt, oder die Spielleitung um die Änderung.
error-kept-by-both = Es kann einem Charakter oder dem Tisch gehören. Lass eine der beiden Optionen weg.

## Counters

cmd-counter = zähler
    .about = Zahlen zum Mitzählen, für einen Charakter oder den Tisch
cmd-counter-set = setzen
    .about = Einen Zähler anlegen oder setzen: Erfahrung, Munition, einen Countdown
    .name = Der Name des Zählers
    .value = Sein Stand
    .maximum = Sein Höchstwert, als Kästchen gezeichnet. 0 heißt keiner
cmd-counter-add = addieren
    .about = Einen Zähler erhöhen oder senken
    .name = Der Name des Zählers
    .amount = Wie viel dazukommt. Eine negative Zahl zieht ab
cmd-counter-delete = löschen
    .about = Einen Zähler löschen
    .name = Der Name des Zählers
sheet-tab-counters = Zähler
counter-tables = Zähler des Tisches
counter-none = Es gibt noch keine.
counter-add = Neuer Zähler
counter-form = Zähler
    .name = Name
    .value = Stand
    .maximum = Höchstwert, falls er einen hat
log-counter-delete =
    { $character ->
        [none] Der Tisch
       *[other] **{ $character }**
    } · Der Zähler „{ $title }“ wurde beim Stand von { $value } gelöscht.
counter-experience = Erfahrung
    .also = Erfahrungspunkte
counter-capital = Kapital
counter-resources = Ressourcen
    .also = Mittel, Vermögen
log-counter-set =
    { $character ->
        [none] Der Tisch
       *[other] **{ $character }**
    } · { $title }: { $before ->
        [none] {""}
       *[other] { $before } →{" "}
    }**{ $value }**{ $maximum ->
        [none] {""}
       *[other] /{ $maximum }
    }{ $secret ->
        [yes] {" "}(geheim)
       *[no] {""}
    }
error-counter-is-empty = **{ $counter }** steht auf 0, also gibt es keine Würfel. Gib einen `bonus` an oder ändere den Wert mit `/zähler setzen`.
error-counter-is-secret = **{ $title }** ist ein geheimer Zähler, und alle können diese Liste im Protokoll lesen. Ändere ihn mit `/zähler setzen`.
