## Commands

cmd-sheet = blad
    .about = Rollpersoner och deras blad
cmd-sheet-create = skapa
    .about = Skapa en rollperson
    .name = Vad rollpersonen heter
    .npc = SL: skapa en SLP, vars värden bara spelledare ser
    .count = SL: skapa så här många numrerade SLP, högst 30
    .like = Kopiera den här rollpersonens blad
cmd-sheet-show = visa
    .about = Öppna ett blad och slå från det med ett tryck
cmd-sheet-use = använd
    .about = Välj din aktiva rollperson
    .character = Vem du spelar från och med nu
    .here = Bara i den här kanalen
cmd-sheet-list = lista
    .about = Lista rollpersonerna som du kan spela
cmd-sheet-rename = byt-namn
    .about = Ge en rollperson ett nytt namn
    .name = Det nya namnet
cmd-sheet-give = ge
    .about = Lämna över en rollperson till en annan spelare
    .user = Vem som spelar rollpersonen från och med nu
cmd-sheet-delete = radera
    .about = Radera en rollperson
cmd-sheet-export = exportera
    .about = Ladda ner ett blad som fil
cmd-party = sällskap
    .about = Se hur det står till med alla
    .npcs = SL: se spelledarpersonerna i stället, privat
    .live = Håll den aktuell, med knappar för ditt blad och dina slag
option-count = antal
option-like = som
option-live = live
option-npc = slp
option-npcs = slp
option-here = här

## Messages

sheet-form = En ny rollperson
    .name = Namn
sheet-created =
    { $npc ->
        [yes] **{ $name }** är redo, som SLP. Ange namnet i ett kommandos alternativ `rollperson`.
       *[no] **{ $name }** kliver in i berättelsen.
    }
    .next = Öppna bladet för att fylla i det och slå från det.
    .several = Dessa SLP är redo: { $names }.
    .like = Bladet är en kopia av det som { $name } har.
sheet-open = Öppna bladet
sheet-share = Visa för bordet
sheet-player =
    { $npc ->
        [yes] SLP: bara spelledare ser det här bladet
       *[no] Spelas av { $player }
    }
sheet-used =
    { $here ->
        [yes] Nu spelar du **{ $name }** i den här kanalen.
       *[no] Nu spelar du **{ $name }**.
    }
sheet-deleted = **{ $name }** är raderad. `/ångra` med det namnet hämtar tillbaka rollpersonen.
sheet-exported = Här är bladet för **{ $name }**. `/blad importera` läser in det igen, på vilken server som helst.
sheet-list = Rollpersoner
    .next = Byt med `/blad använd`.
sheet-listed = **{ $name }** · { $npc ->
        [yes] SLP
       *[no] { $player }
    }{ $active ->
        [yes] { " " }· aktiv
       *[no] { "" }
    }
party =
    { $npcs ->
        [yes] Spelledarpersonerna
       *[no] Sällskapet
    }
    .empty = Ingen har någon rollperson än. Tryck på **Mitt blad** för att skapa din.
sheet-more-numbers = och { $count } till
sheet-back = Bladet
sheet-tab-roll = Slå
sheet-tab-more = Mer
sheet-tab-games = Lägg till spel
sheet-new =
    { $own ->
        [yes] Bladet är tomt. Välj ett spel att börja med.
       *[no] Bladet är fortfarande tomt.
    }
sheet-empty =
    { $roll ->
        [yes] Det finns inget att slå för än. Fyll i bladet först.
       *[no] Här finns inget än.
    }
sheet-cannot-roll =
    { $state_id ->
        [dead] Den som är död kan inte slå.
       *[other] Den som är medvetslös kan inte slå.
    }
    .broken = Den som är Bruten kan inte slå.
party-mine = Mitt blad
party-roster = Alla SLP
    .menu = Slå för eller skada…
party-who = Vem spelar du? Det blir din aktiva rollperson.
    .menu = Dina rollpersoner…

## The log

log-sheet-create = **{ $character }** skapades.
log-sheet-use = **{ $character }** blev aktiv rollperson.
log-sheet-make-way = En spelare har döpt en rollperson till **{ $old_name }**. Din SLP med det namnet, som spelaren inte har mött, heter nu **{ $character }**. Spelaren har inte fått veta det.
log-sheet-rename = **{ $old_name }** heter nu **{ $character }**.
log-sheet-give = **{ $character }** spelas nu av { $owner }{ $earlier ->
        [none] { "." }
       *[other] { " " }i stället för { $earlier }.
    }
log-sheet-delete = **{ $character }** raderades.

## Refusals

error-name-taken = Det finns redan en rollperson som heter **{ $name }** vid bordet. Välj ett annat namn.
error-already-theirs = { $player } spelar redan **{ $name }**. Välj någon annan.
error-give-secrets =
    { $npc ->
        [yes] **{ $name }** har dolda anteckningar eller räknare. { $player } kommer att kunna läsa dem, och hela bordet de som inte är hemliga. Ge bort rollpersonen ändå?
       *[no] **{ $name }** har dolda anteckningar eller räknare. { $player } kommer att kunna läsa dem. Ge bort rollpersonen ändå?
    }
    .offer = Ge bort rollpersonen
error-sheet-count = Jag kan skapa 1 till { $limit } rollpersoner på en gång, inte { $count }. Ange ett annat `antal`.
error-player-is-full = En spelare kan ha { $limit } rollpersoner vid ett bord. Gör plats med `/blad radera`.
error-sheets-too-large =
    { $npc ->
        [yes] Bladen för ett bords SLP:er
       *[no] En spelares blad, med dem som har getts bort,
    } får ta { $limit } MiB sammanlagt. Den platsen är full, så inget ändrades. Korta några anteckningar, eller använd `/blad radera`.
error-player-gave-many = Du har gett bort { $limit } rollpersoner som finns kvar vid bordet. Be en spelledare att skapa nästa och ge den till dig.
error-erase-deleted = Fler raderade rollpersoner kan inte sparas för `/ångra`. Ska { $count ->
        [one] bladet
       *[other] de { $count } bladen
    } för **{ $names }**, som raderades tidigare, tas bort för gott?
    .offer = Ta bort för gott
error-server-is-full = Ett bord kan ha { $limit } rollpersoner. Gör plats med `/blad radera`.
error-npc-is-private = Det är en SLP, vars blad bara spelledare ser. Fråga er SL vad du kan märka.
error-no-party = Ingen har en rollperson vid bordet än. Bli den första.
    .offer = Skapa en rollperson
error-no-npcs = Det finns inga SLP än. Skapa en med `/blad skapa` och alternativet `slp`.
