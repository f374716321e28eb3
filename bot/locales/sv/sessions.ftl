## Commands

cmd-session = spelmöte
    .about = SL: börja och avsluta spelmöten
cmd-session-start = börja
    .about = SL: börja ett spelmöte här
cmd-session-end = avsluta
    .about = SL: avsluta spelmötet och visa en återblick

## Messages

session-started =
    ### Spelmötet börjar
    { $took_over ->
        [yes] -# Det förra är nu slut. Det här pågår till `/spelmöte avsluta`.
       *[no] -# Det pågår till `/spelmöte avsluta`.
    }
session-title = Spelmöte { $number }
session-when =
    { $start } · { $hours ->
        [0] { $minutes } min
       *[other] { $hours } tim { $minutes } min
    }
    .prepared = Har inte börjat: det börjar med första slaget
    .running = Pågår sedan { $start }
recap = Spelmötet är slut
    .quiet = Inga tärningar eller kort kom på bordet.
    .others = …och { $count } till
    .latest = Bara de senaste { $count } posterna i loggen är med.
    .moments = Stunder att minnas
    .open = Läs loggen
    .experience = SL: ge erfarenhet
log-gaps = Spel i kanaler som jag inte kan se är inte med, eftersom jag inte vet vem som får läsa dem. Öppna loggen där, eller be en admin ge mig **Visa kanal**.
recap-rolls =
    { $count ->
        [one] 1 slag
       *[other] { $count } slag
    }
recap-pushes =
    { $count ->
        [one] 1 pressning
       *[other] { $count } pressningar
    }
recap-tests =
    { $count ->
        [one] 1 kortprov
       *[other] { $count } kortprov
    }
recap-rounds =
    { $count ->
        [one] 1 konfliktrunda
       *[other] { $count } konfliktrundor
    }
experience-form = Ge erfarenhet
    .amount = Hur mycket var
    .who = Till vilka
experience-given = SL ger **{ $amount } i erfarenhet**.
    .full = **{ $name }** har nu { $total }, som är max, så resten går förlorad
    .total = **{ $name }**{ $total ->
            [none] { "" }
           *[other] { " " }har nu { $total }
        }

## The log

log-session-start = Spelmötet började.
log-session-end = Spelmötet tog slut.

## Refusals

error-session-not-running = Inget spelmöte pågår här. Börja ett med `/spelmöte börja`.
error-session-running =
    Spelmöte { $number } pågår fortfarande. Ett nytt avslutar det för gott, utan återblick. Vill du ha en, använd `/spelmöte avsluta` först.{ $count ->
        [0] { "" }
       *[other] { " " }**{ $names }** förlorar sina oanvända skjutsar.
    }
    .offer = Börja ett nytt
error-session-boosts = Avsluta spelmöte { $number }? Då förlorar **{ $names }** sina oanvända skjutsar, och det går inte att återuppta.
    .offer = Avsluta
error-unknown-session =
    { $count ->
        [0] Här har det inte varit något spelmöte än. Utelämna det alternativet.
       *[other] Här finns inget spelmöte ”{ $typed }”. Ange ett nummer från 1 till { $count }, eller välj i listan.
    }
error-experience-given = Erfarenhet delades ut medan formuläret var öppet, så jag gav ingen mer. Tryck på återblickens knapp igen för att ge mer.
error-experience-again = Erfarenhet har redan delats ut för det här spelmötet{ $count ->
        [0] .
       *[other] , till **{ $names }**.
    }
    .offer = Ge mer
error-experience-amount = ”{ $typed }” är ingen mängd erfarenhet. Ange ett heltal från 1 till { $limit }.
error-experience-nobody = Det finns ingen att ge erfarenhet till. Välj minst en spelares rollperson.
