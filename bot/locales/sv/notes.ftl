## Commands

cmd-note = anteckning
    .about = Anteckningar om en rollperson eller bordet
cmd-note-set = skriv
    .about = Skriv en anteckning: en drivkraft, en mörk hemlighet, en ledtråd
    .text = Vad det står. Utelämna för att skriva flera rader i ett formulär
cmd-note-show = visa
    .about = Läs en anteckning, eller lista dina och bordets
cmd-note-delete = radera
    .about = Radera en anteckning
option-title = rubrik
    .about = Anteckningens rubrik
option-text = text

## Messages

sheet-tab-notes = Anteckningar
note-tables = Bordets anteckningar
note-none = Det finns inga än.
note-read = Läs
note-add = Ny anteckning
    .to = Ny för { $name }
    .table = Ny för bordet
note-reveal =
    { $secret ->
        [yes] Avslöja
       *[no] Visa för bordet
    }
note-form = Anteckning
    .title = Rubrik
    .text = Text
note-given = { $name } har fått en hemlig anteckning.
    .told = { $player } får veta att det finns en anteckning: i ett DM, eller annars med en ping som andra kan se.
note-replaced = Innan dess stod det i **{ $title }**:
note-deleted = **{ $title }** är raderad ur anteckningarna för **{ $name }**. `/ångra` tar tillbaka den.
    .table = Bordets anteckning **{ $title }** är raderad. `/ångra` tar tillbaka den.

## The log

log-note-set =
    { $character ->
        [none] Bordet
       *[other] **{ $character }**
    } · Anteckningen ”{ $title }” skrevs.{ $secret ->
        [yes] {" "}Den är hemlig.
       *[no] {""}
    }
log-note-reveal =
    { $character ->
        [none] Bordet
       *[other] **{ $character }**
    } · Anteckningen ”{ $title }” avslöjades.
log-note-delete =
    { $character ->
        [none] Bordet
       *[other] **{ $character }**
    } · Anteckningen ”{ $title }” raderades.
error-note-reveal = Visa **{ $title }** för alla i den här kanalen? ”{ $text }”
    .offer = Visa den
error-note-not-given = Den anteckningen är till någon annan. `/anteckning visa` listar dina egna.
