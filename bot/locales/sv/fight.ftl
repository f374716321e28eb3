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
fight-turn = Nu: **{ $names }**
    .nobody = Det är ingens tur. **Nästa** går vidare.
    .empty = Tryck på **Gå med** för att dra ett kort. Lägst agerar först.
fight-skipped = En spelledare avslutade turen åt { $name }.
    .time = Tiden tog slut för { $name }.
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
fight-news = Stridens nya runda har nyheter till dig.
fight-news-for-gm = Den nya rundan har nyheter till SL.
    .view = Visa
fight-aim =
    { $weapon ->
        [none] Tryck på ett mål för att anfalla.
       *[other] Tryck på ett mål för att anfalla: { $weapon }.
    }
fight-unarmed = Obeväpnad
fight-due = Turen går vidare { $when }.
fight-paused = Striden är pausad, eftersom ingen människa har agerat på { $rounds } rundor.
fight-resume = Fortsätt
fight-more = Mer
fight-spread = Sprid ut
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
    .party = Spelarnas rollpersoner
fight-starting = Starta en strid
fight-attacking =
    .at = Mål
    .hint = Välj flera, så fördelas anfallarna på dem i tur och ordning
    .with = Med
fight-tactics = Taktik
    .defence = När en SLP blir anfallen
    .defence-hint = Den försvarar sig en gång per runda, eftersom det tar dess korta handling
    .extras = När en SLP träffar
    .extras-hint = I T10-spelet slår den samma skada som senast
    .who = Bara för
    .who-hint = Om ingen väljs gäller det alla SLP, även i senare strider
    .usual = Taktik för SLP: { $defence } · { $extras }
defence-best = Ducka eller parera, det som är bäst
defence-dodge = Ducka
defence-parry = Parera
defence-none = Ta smällen
defence-ask = Fråga mig hur den försvarar sig
extras-damage = Allt på skada
extras-mental = Gör skadan mental, om det går
extras-ask = Fråga mig hur den slår till

## The log

log-fight-start = En strid börjar.
log-fight-join = **{ $character }** går med i striden och drar { $drawn }.
log-fight-flee = **{ $character }** lämnar striden.
log-fight-swap = **{ $character }** byter kort med **{ $opponent }**.
log-fight-round = Stridens runda { $round } börjar.
log-fight-end = Striden slutar i runda { $round }.
log-fight-tactics =
    { $character ->
        [none] Taktiken för SLP är nu: { $defence } · { $extras }.
       *[other] Taktiken för **{ $character }** är nu: { $defence } · { $extras }.
    }
recap-fights =
    { $count ->
        [one] 1 strid
       *[other] { $count } strider
    }

## Refusals

error-fight-none-here = Det pågår ingen strid i den här kanalen. En spelledare startar en med `/strid starta`.
error-fight-over = Den striden är slut. En spelledare startar en ny med `/strid starta`.
error-fight-under-way = Den här kanalen har redan en strid. **Lägg till**, under **Mer** på tavlan, tar in fler, och `/strid avsluta` avslutar den.
    .offer = Visa tavlan
error-fight-end = Avsluta striden, i runda { $round }? Dess kort och rundor går inte att få tillbaka, och dess slag kan inte längre pressas. Skador och skräck står kvar.
    .offer = Avsluta striden
error-fight-elsewhere =
    { $others ->
        [0] **{ $name }** är med i en annan strid, och skulle förlora sitt kort där.
       *[other] **{ $name }** och { $others } till är med i en annan strid, och skulle förlora sina kort där.
    } Vill du fortsätta?
    .offer = Lämna den striden
error-fight-full = Det skulle bli { $count } stridande, och en strid rymmer { $limit }. Ange färre, eller ta ut några med **Fly**, under **Mer**.
error-fight-already-in = **{ $name }** är redan med i striden, med ett kort på tavlan.
error-fight-no-character =
    { $gm ->
        [yes] Du har ingen egen rollperson. Ta in SLP i striden med **Lägg till**, under **Mer**.
       *[no] Du behöver en rollperson för att gå med. Skapa en, och tryck på **Gå med** igen.
    }
    .offer = Skapa en rollperson
error-fight-nobody-named = Det lägger inte till någon. Välj en SLP, eller skriv ett namn.
error-fight-not-in = Du har ingen i den här striden. Tryck först på **Gå med**.
error-fight-empty = Ingen är med i striden än. Tryck på **Gå med**, eller som SL på **Mer** och **Lägg till**.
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
error-fight-not-yours = Turen tillhör **{ $name }**. Med **Anfall** kan du anfalla utom tur.
error-fight-has-attacked = Turens anfall är gjort, och turen går vidare när det är avgjort. **Anfall** gör ett till.
error-fight-target-down = **{ $name }** är redan utslagen. Tryck på ett annat mål.
error-fight-attack-changed = Striden har ändrats sedan formuläret öppnades, så ingen anföll. Tryck på **Anfall** igen.
error-fight-too-many-targets = Det är fler mål än anfallare. Välj högst { $count }.
error-fight-for-player = Anfalla **{ $target }** med **{ $name }**, i spelarens ställe? Bordet ser vem som slog.
    .offer = Anfall åt spelaren
error-fight-not-paused = Striden är inte pausad. `/strid visa` visar vems tur det är.

## Help

help-topic-fights = Strider
    .text =
        En spelledare kör `/strid starta` och anger sina SLP. Tryck på **Gå med** på tavlan för att dra ett kort. Lägst agerar först.
        - **Tryck på ett mål** för att anfalla med ditt senaste vapen. Med **Anfall** väljer du själv, även utom tur.
        - Turen går vidare när anfallet är avgjort. **Nästa** avslutar en tur utan anfall, och SL kan avsluta vems tur som helst.
        - Under **Mer** finns **Byt** och **Fly**, och för SL **Lägg till**, **Taktik** och **Avsluta**.
        - **SLP** försvarar sig en gång per runda och slår till av sig själva, så som **Taktik** säger.
        - **Kopior** av en SLP delar kort om SL anger dem utan nummer, och anfaller tillsammans.
        - **Skräck** räknas ned med dina egna turer, och skadors tidsgränser med rundorna.
        - Med ett `tempo` i `/bord inställningar` går en strid vidare även när någon är borta.
        - Tappat bort tavlan? `/strid visa` hämtar den.
