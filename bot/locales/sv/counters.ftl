## Shared by notes and counters

option-secret = hemlig
    .about = Bara för rollpersonens spelare och spelledarna
kept-table = Bordet
kept-secret = 🔒 hemlig
kept-edit = Ändra
kept-delete = Radera
kept-readers = Vem som kan läsa
    .everyone = Alla
    .secret = Hemlig: spelledarna och rollpersonens spelare
error-kept-which = Mer än en heter **{ $title }**. Vilken menar du?
    .character = { $secret ->
            [yes] 🔒 { $name }
           *[no] { $name }
        }
    .table = Bordet
    .secret = 🔒 Bordet, hemlig
error-kept-by-whom = Ange vems den är: välj en `rollperson`, eller sätt `bord` till Sant.
error-kept-title-taken = Det finns redan en som heter **{ $title }**. Välj ett annat namn, eller ändra den.
error-kept-unknown =
    { $on_table ->
        [yes] Bordet
       *[no] **{ $holder }**
    } har ingen { $kind ->
        [notes] anteckning som heter ”{ $typed }”. Välj en ur listan medan du skriver, eller skriv den med `/anteckning skriv`.
       *[counters] räknare som heter ”{ $typed }”. Välj en ur listan medan du skriver, eller skapa den med `/räknare sätt`.
    }
error-kept-gone =
    Den { $kind ->
        [notes] anteckningen
       *[counters] räknaren
    } är omdöpt, borttagen eller hemlig.
error-kept-full =
    { $on_table ->
        [yes] Bordet
       *[no] **{ $holder }**
    } kan ha { $limit } { $kind ->
        [notes] anteckningar. Ta bort en med `/anteckning radera`.
       *[counters] räknare. Ta bort en med `/räknare radera`.
    }
error-kept-many = En spelare kan ge bordet { $limit } { $kind ->
        [notes] anteckningar. Ta bort en av dina med `/anteckning radera`.
       *[counters] räknare. Ta bort en av dina med `/räknare radera`.
    }
error-kept-not-yours = **{ $title }** hör till bordet och är inte din. Be den som skapade den, eller en spelledare, att ändra den.
error-kept-by-both = Den kan höra till en rollperson eller till bordet. Utelämna det ena alternativet.

## Counters

cmd-counter = räknare
    .about = Tal att hålla reda på, för en rollperson eller bordet
cmd-counter-set = sätt
    .about = Skapa eller sätt en räknare: erfarenhet, ammunition, en nedräkning
    .name = Räknarens namn
    .value = Vad den står på
    .maximum = Det högsta den kan bli, ritat som rutor. 0 är inget tak
cmd-counter-add = öka
    .about = Öka eller minska en räknare
    .name = Räknarens namn
    .amount = Hur mycket den ökar. Ett negativt tal minskar den
cmd-counter-delete = radera
    .about = Radera en räknare
    .name = Räknarens namn
sheet-tab-counters = Räknare
counter-tables = Bordets räknare
counter-none = Det finns inga än.
counter-add = Ny räknare
counter-form = Räknare
    .name = Namn
    .value = Värde
    .maximum = Högsta värde, om den har ett
log-counter-delete =
    { $character ->
        [none] Bordet
       *[other] **{ $character }**
    } · Räknaren ”{ $title }” raderades när den stod på { $value }.
counter-experience = Erfarenhet
    .also = Erfarenhetspoäng
counter-capital = Kapital
counter-resources = Resurser
    .also = Tillgångar
log-counter-set =
    { $character ->
        [none] Bordet
       *[other] **{ $character }**
    } · { $title }: { $before ->
        [none] {""}
       *[other] { $before } →{" "}
    }**{ $value }**{ $maximum ->
        [none] {""}
       *[other] /{ $maximum }
    }{ $secret ->
        [yes] {" "}(hemlig)
       *[no] {""}
    }
error-counter-is-empty = **{ $counter }** står på 0, så det finns inga tärningar att slå. Lägg till en `bonus`, eller ändra värdet med `/räknare sätt`.
error-counter-is-secret = **{ $title }** är en hemlig räknare, och alla kan läsa den här listan i loggen. Ändra den med `/räknare sätt`.
