headquarters = Högkvarter
    .points =
        { $points ->
            [one] 1 utvecklingspoäng
           *[other] { $points } utvecklingspoäng
        }
    .count =
        { $count ->
            [one] 1 utbyggnad
           *[other] { $count } utbyggnader
        }
    .cost = kostnad { $cost }
    .empty = Inga utbyggnader än. En utbyggnads effekter gäller för alla rollpersoner.
    .add = Lägg till utbyggnad
    .edit =
        { $gm ->
            [yes] Poäng och namn
           *[no] Namn
        }
    .export = Exportera
    .remove = Ta bort en utbyggnad
    .exported = Högkvarteret som fil. En SL kan läsa in det med `/blad importera`.
headquarters-form =
    .name = Namn
    .description = Beskrivning
    .points = Utvecklingspoäng att ge
    .points-hint = Till exempel 3, eller -1 för att ta bort en
upgrade-form = Utbyggnad
    .cost = Kostnad i utvecklingspoäng
log-vaesen-headquarters = 🏰 Namn och beskrivning för **{ $title }** är sparade.
log-vaesen-points = 🏰 **{ $title }** · utvecklingspoäng { $before } → **{ $points }**
log-vaesen-upgrade = 🏰 **{ $title }** får { $upgrade }
    .paid = betalade { $paid }, { $points } kvar
    .free = utan kostnad
log-vaesen-upgrade-change =
    { $removed ->
        [yes] 🏰 **{ $title }** förlorar { $upgrade }
       *[no] 🏰 **{ $title }** har nu { $upgrade }
    }
log-vaesen-headquarters-import = 🏰 **{ $title }** är importerat. Utbyggnader i filen: { $count }. Utvecklingspoäng: { $before } → **{ $points }**.
    .kept = Tidigare utbyggnader som är kvar: { $count }.
error-points-out-of-range = Högkvarteret har { $points } utvecklingspoäng och kan ha från 0 till { $limit }.
error-upgrade-needs-cost = Ange vad **{ $item }** kostar i utvecklingspoäng. Bara en SL lägger till en utbyggnad utan kostnad.
upgrade-cost = { $cost } utvecklingspoäng
error-upgrade-unaffordable = **{ $item }** kostar { upgrade-cost }, och högkvarteret har { $points }. En SL delar ut dem.
error-upgrade-protects = **{ $item }** kan inte ge skydd, eftersom en utbyggnad inte är en rustning. Den kan ha en talangs effekter.
error-upgrade-name-taken = Högkvarteret har redan en utbyggnad som heter **{ $item }**.
error-too-many-upgrades = Ett högkvarter har högst { $limit } utbyggnader. Ta bort en först.
error-upgrade-gone = Högkvarteret har inte längre den utbyggnaden.
error-unknown-upgrade = Högkvarteret har ingen utbyggnad som heter ”{ $typed }”.
error-upgrade-not-yours = Bara en SL, eller den som lade till **{ $item }**, kan ändra den.
error-upgrade-cost-is-paid = **{ $item }** är betald, så bara en SL kan ändra kostnaden. Direkt efter köpet ger `/ångra` poängen tillbaka.
error-cost-without-table = Bara en utbyggnad har en `kostnad`. Ange `bord` för att lägga till **{ $item }** i högkvarteret.
error-import-headquarters = Filen är ett högkvarter, och det kan bara en SL importera.
error-upgrade-pay = **{ $item }** kostar { upgrade-cost }, och högkvarteret har { $points }. Som SL kan du lägga till den utan kostnad.
    .pay = Betala { $cost }
    .free = Utan kostnad
option-cost = kostnad
foundry-upgrade =
    .facility = Anläggning
    .contact = Kontakt
    .personnel = Personal
    .prerequisite = Kräver
