## Commands

cmd-fight = strid
    .about = Initiativ, turer och rundor
cmd-fight-start = starta
    .about = SL: öppna en stridstavla i den här kanalen
    .npcs = Vilka som är med, med komman emellan. ”Buse” sätter Buse 1, Buse 2 och så vidare på ett kort
cmd-fight-show = visa
    .about = Flytta stridstavlan längst ned i kanalen
cmd-fight-end = avsluta
    .about = SL: avsluta striden i den här kanalen

## The board

fight-title = Strid · Runda { $round }
fight-round = Runda { $round }
fight-moved = Tavlan har flyttats längre ned.
fight-turn = Nu: **{ $names }**
    .nobody = Det är ingens tur. **Nästa** går vidare.
    .empty = Tryck på **Gå med** för att dra ett kort. Lägst agerar först.
fight-skipped = En spelledare avslutade turen åt { $name }.
fight-by-gm = Gjort av { $gm }, som SL.
fight-notification = Din tur: { $names }, runda { $round }
fight-fallen = utslagen
fight-terrified =
    { $rounds ->
        [one] skräckslagen i 1 runda
       *[other] skräckslagen i { $rounds } rundor
    }
fight-used =
    { $count ->
        [one] { $action } använd
       *[other] båda handlingarna använda
    }
fight-action-slow = lång handling
fight-action-fast = kort handling
fight-over = Den här striden är slut.
fight-news = Stridens nya runda har nyheter till dig.
fight-news-for-gm = Den nya rundan har nyheter till SL, i `/logg visa`.
fight-attack = Anfall
fight-next = Nästa
fight-swap = Byt
fight-join = Gå med
fight-flee = Fly
fight-add = Lägg till
fight-end = Avsluta

## Behind its buttons

fight-pick = Välj en rollperson
    .more = Fler rollpersoner
fight-joining = Vem går med i striden?
fight-fleeing = Vem lämnar striden? Kortet går tillbaka till leken.
fight-swapping = Vems kort ska bytas?
    .with = Vem byter **{ $name }** kort med?
fight-who-attacks = Vem anfaller?
fight-adding = Lägg till i striden
    .picked = SLP
    .names = Med namn
    .hint = Buse, Näcken

## The log

log-fight-start = En strid börjar.
log-fight-join = **{ $character }** går med i striden och drar { $drawn }.
log-fight-flee = **{ $character }** lämnar striden.
log-fight-swap = **{ $character }** byter kort med **{ $opponent }**.
log-fight-round = Stridens runda { $round } börjar.
log-fight-end = Striden slutar i runda { $round }.
recap-fights =
    { $count ->
        [one] 1 strid
       *[other] { $count } strider
    }

## Refusals

error-fight-none-here = Det pågår ingen strid i den här kanalen. En spelledare startar en med `/strid starta`.
error-fight-over = Den striden är slut. En spelledare startar en ny med `/strid starta`.
error-fight-under-way = Den här kanalen har redan en strid. **Lägg till** på tavlan tar in fler, och `/strid avsluta` avslutar den.
    .offer = Visa tavlan
error-fight-end = Avsluta striden, i runda { $round }? Dess kort och rundor går inte att få tillbaka, och dess slag kan inte längre pressas. Skador och skräck står kvar.
    .offer = Avsluta striden
error-fight-elsewhere =
    { $others ->
        [0] **{ $name }** är med i en annan strid, och skulle förlora sitt kort där.
       *[other] **{ $name }** och { $others } till är med i en annan strid, och skulle förlora sina kort där.
    } Vill du fortsätta?
    .offer = Lämna den striden
error-fight-full = Det skulle bli { $count } stridande, och en strid rymmer { $limit }. Ange färre, eller ta ut några med **Fly**.
error-fight-already-in = **{ $name }** är redan med i striden, med ett kort på tavlan.
error-fight-no-character =
    { $gm ->
        [yes] Du har ingen egen rollperson. Ta in SLP i striden med **Lägg till**.
       *[no] Du behöver en rollperson för att gå med. Skapa en, och tryck på **Gå med** igen.
    }
    .offer = Skapa en rollperson
error-fight-nobody-named = Det lägger inte till någon. Välj en SLP, eller skriv ett namn.
error-fight-not-in = Du har ingen i den här striden. Tryck först på **Gå med**.
error-fight-empty = Ingen är med i striden än. Tryck på **Gå med**, eller som SL på **Lägg till**.
error-fight-left = Den rollpersonen är inte längre med i striden. `/strid visa` visar vilka som är det.
error-fight-turn-over = Den turen är redan över, så inget ändrades. `/strid visa` visar vems tur det är nu.
error-fight-not-your-turn =
    { $npc ->
        [yes] Turen tillhör **{ $name }**. En spelledare avslutar den.
       *[no] Turen tillhör **{ $name }**. Spelaren eller en spelledare avslutar den.
    }
error-fight-same-card = De två har samma kort. Välj någon annan att byta med.
error-fight-nobody-to-swap-with = **{ $name }** har ingen att byta med. En spelare byter med en annan spelares rollperson, och SL med vem som helst.
error-fight-fallen = **{ $name }** är utslagen och kan inte anfalla förrän någon har hjälpt till.
error-fight-no-values = **{ $name }** har inga värden att anfalla med. Fyll i bladet, som `/blad visa` öppnar.

## Help

help-topic-fights = Strider
    .text =
        En spelledare kör `/strid starta` och anger sina SLP. Tryck på **Gå med** på tavlan för att dra ett kort. Lägst agerar först.
        - **Anfall** använder ditt spels eget anfall. Tavlan markerar din långa och korta handling, och hindrar ingenting.
        - **Nästa** avslutar din tur och pingar den som följer. Utslagna hoppas över, och SL kan avsluta vems tur som helst.
        - **Byt** byter kort med en annan spelare, och **Fly** tar dig ur striden.
        - **Kopior** av en SLP delar kort om SL anger dem utan nummer. Efter de första tio korten följer en andra lek.
        - **Skräck** räknas ned med dina egna turer, och skadors tidsgränser med rundorna.
        - Tappat bort tavlan? `/strid visa` hämtar den.
fight-your-turn = { $name } har det lägsta kortet och agerar först.
