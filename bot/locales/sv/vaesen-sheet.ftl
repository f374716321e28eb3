## Values, gear and injuries in words

vaesen-toughness =
    { $kind_id ->
        [physical] Fysisk tålighet { $points }
       *[mental] Mental tålighet { $points }
    }
vaesen-track =
    { $steps ->
        [none] inget skadespår
       *[other] Skadespår ({ $steps })
    }
vaesen-gear =
    .damage = skada { $damage }
    .protection = skydd { $dice }
    .edit = Ändra { $name }
    .add = Lägg till talang eller utrustning
    .count = Talanger och utrustning: { $count }
vaesen-fatal = dödlig
vaesen-permanent = bestående
vaesen-clock = dödlig utan vård: { $time } kvar
    .out = dödlig, och tiden är ute
time-unit-rounds = rundor
    .count =
        { $count ->
            [one] 1 runda
           *[other] { $count } rundor
        }
time-unit-minutes = minuter
    .count =
        { $count ->
            [one] 1 minut
           *[other] { $count } minuter
        }
time-unit-hours = timmar
    .count =
        { $count ->
            [one] 1 timme
           *[other] { $count } timmar
        }
time-unit-days = dagar
    .count =
        { $count ->
            [one] 1 dag
           *[other] { $count } dagar
        }

## Refusals

error-vaesen-no-such-pool = Bladet saknar { $pool }. SL ger en SLP det värdet med `/vaesen sätt`.
error-too-many-steps = Ett skadespår har högst { $limit } steg. Stryk några.
error-values-unknown = Ingen färdighet eller grundegenskap heter ”{ $typed }”, så inget ändrades. Kontrollera stavningen. Utrustning skrivs som `Klubba (Närkamp +1, skada 1)`.
error-values-gear-count = Utrustning har inget antal här, så inget ändrades. Ta bort talet ur ”{ $typed }”, eller håll räkningen med `/räknare sätt`. En bonus behöver sitt tecken: `Dyrkar +2`.
error-values-range = Bladet har ingen plats för räckvidd, så inget ändrades. Stryk ”{ $typed }”.
error-values-ambiguous = ”{ $typed }” kan betyda flera saker: { $skills }. Inget ändrades. Skriv ut namnet.
error-creature-has-no-skills = Ett väsen har bara Styrka, Kroppskontroll, Magi och Manipulera, så inget ändrades. Stryk { $skills }.
error-creature-has-no-toughness = Ett väsen har ett skadespår i stället för tålighet, så inget ändrades. Ge det ett som `Skadespår (Rasande +1, Borta)`.
error-not-a-creature = Bara väsen har Skräck och skadespår, så inget ändrades. En SLP blir ett väsen när du ger den Styrka eller Kroppskontroll med `/vaesen sätt`.
error-values-for-npcs = **{ $name }** är en rollperson, och bara SLP har tålighet, Magi eller ett väsens värden. Inget ändrades. Ange en SLP med `rollperson`.
error-vaesen-stays-broken = **{ $name }** är Bruten, och det där skulle häva det, så inget ändrades. Be en annan spelare om `/vaesen vårda`, eller SL om `/sl läk`.
error-vaesen-keeps-injuries = Det skulle ta bort eller ändra kritiska skador hos **{ $name }**: { $injuries }. Inget ändrades. Be SL göra det.
error-item-gone = **{ $name }** har inte längre den talangen eller utrustningen. Lägg till den igen med `/vaesen föremål`.
error-item-name-taken = **{ $name }** har redan **{ $item }**. Ge den här ett annat namn, eller ändra den som finns.
error-cast-line =
    Ingen SLP skapades. Rad { $line }, ”{ $typed }”:
    { $cause }
error-cast-run-together = Jag ser inte var namnet börjar i ”{ $typed }”. Sätt ett semikolon före varje namn, eller utelämna alternativet och klistra in i formuläret.
error-cast-gear-or-name = Jag ser inte om ”{ $typed }” hör till listan ovanför eller är nästa SLP. Sätt ett kolon efter ett namn, eller ett streck före varje sak i listan.
error-cast-name-twice = **{ $name }** står två gånger i rollistan. Ge den ena ett annat namn.
error-cast-no-name = Börja med ett namn och ett kolon, som `Buse x3: Fysik 4, Tålighet 2/1`.
error-cast-too-large = En rollista skapar från 1 till { $limit } SLP. Ändra antalen, eller dela upp den.

## The sheet

vaesen-before = Förut: { $what }
vaesen-unchanged = Inget ändrades.
vaesen-later =
    { $injuries ->
        [0] Skadespåret står på nästa sida.
       *[other] På följande sidor: kritiska skador ({ $injuries })
    }
vaesen-wear = Tålighet: { $points }
    .points = { $kind } **{ $left }** av { $most }
    .unhurt = Oskadd
    .step = **{ $step }**, steg { $ticked } av { $steps }
    .restore = { $kind } +1
    .clear = Sudda ett steg
vaesen-values =
    .words = Tålighet, Spår, Rustning, Skydd
    .creature = Ett väsens värden
    .pools = Värden och Skräck
    .pools-hint = Styrka 8, Skräck 2/1
    .track = Skadespår, ett steg per rad
    .track-hint = Rasande +1
    .more = Räknare och utrustning, om du vill
    .more-hint = Resurser 4, Revolver (Skytte +2, skada 2)
    .npc = Tålighet, eller ett väsens värden
    .npc-hint = Tålighet 2/1, eller: Styrka 8, Kroppskontroll 6, Magi 9, Skräck 2/1
log-vaesen-restore = **{ $character }** återhämtar sig: { $what }.
    .track = **{ $character }** återhämtar sig: kryssade steg { $change }.

## Talents and gear

sheet-tab-gear = Talanger och utrustning
vaesen-item-form = Talang eller utrustning
    .name = Namn
    .sort = Vad det är
    .removed = Ta bort
    .effects = Effekter, om det har några
    .effects-help = Som: +2 Bildning, Skräck, mental återhämtning, skada 2, skydd 3, ignorerar fysiska tillstånd
    .talent-help = Som: +2 Bildning, Skräck, mental återhämtning, skada 2, ignorerar fysiska tillstånd
    .words = alltid, skada, skydd, ignorerar, tillstånd, återhämtning
    .counts = När de räknas
    .usual = Tärningar på färdigheter när jag lägger till dem, resten alltid
    .always = Alltid
    .named = Bara när jag lägger till det i ett slag
    .description = Beskrivning
error-effect-unknown = ”{ $typed }” är ingen effekt som jag känner till, så inget ändrades. Effekter skrivs som `+2 Bildning, alltid`, `skada 2` eller `ignorerar fysiska tillstånd`. Andra ord hör hemma i beskrivningen.
error-effect-no-number = ”{ $typed }” behöver ett heltal, så inget ändrades. Skriv som `skada 2`.
error-effect-ignores = Jag kan inte läsa ”{ $typed }”, så inget ändrades. Tillstånd ignoreras för färdigheter eller för en sort: `ignorerar tillstånd för Kraftprov`, `ignorerar mentala tillstånd`.
error-effect-twice =
    { $bonus ->
        [yes] En talang eller utrustning har en enda bonus för alla sina färdigheter, så inget ändrades. Lägg in den två gånger, med olika namn, för att få två.
       *[no] Skada eller skydd har fått två värden, så inget ändrades. Behåll ett av dem.
    }

## A cast

vaesen-cast =
    { $count ->
        [one] 1 ny SLP
       *[other] { $count } nya SLP
    }
    .form = En rollista med SLP
    .label = En per rad: namn, antal, värden
    .hint = Buse x3: Fysik 4, Närkamp 2, Tålighet 2/1, Klubba (Närkamp +1, skada 1)
    .next = `/sällskap` med `slp` listar dem, och `/ångra` tar tillbaka allihop.

## Commands

cmd-gm-cast = rollista
    .about = Skapa SLP och väsen med värden, ur rader av text
    .lines = Till exempel: Buse x3: Fysik 4, Tålighet 2/1; utelämna för ett formulär
cmd-vaesen-track = skadespår
    .about = Ge ett väsen stegen som skada kryssar i
    .steps = Till exempel: Rasande +1, Haltar -1, Borta
option-lines = rader
option-steps = steg
option-damage = skada
    .about = Ett vapens skada, eller vad en talang lägger till den
option-protection = skydd
    .about = Tärningarna som en rustning slår; bonusen är då dess avdrag på Rörlighet
option-description = beskrivning
    .about = Vad det gör, med dina egna ord; - tar bort beskrivningen
option-always = alltid
    .about = Om det räknas av sig självt i varje slag där det passar
option-ignores = ignorerar
    .about = Färdigheterna, eller fysisk eller mental, där det ignorerar tillstånd; - för inga

## Help

help-topic-vaesen-sheets = Vaesen: rollpersoner, utrustning och SLP
    .text =
        - **En ny rollperson:** `/blad skapa`, sedan **Fyll i Vaesen** och tre formulär. **Om** visar vem hen är, och trauma och mörk hemlighet är hemliga från början.
        - **Allt kan klistras in** på en gång, i vilket formulär som helst eller i `/vaesen sätt`: `Arketyp: Lykttändare, Ålder 42, Logik 4`.
        - **Effekter** skrivs som `+2 Bildning, alltid`, `+1 mental återhämtning`, `skada 2` eller `ignorerar fysiska tillstånd`.
        - **Värden:** tryck **Ändra värden** på bladet, eller klistra in dem i `/vaesen sätt`. Där går också `Resurser 4, Erfarenhet 2`.
        - **Talanger och utrustning:** tryck på den knappen på bladet, eller använd `/vaesen föremål`. När du slår med ett tryck erbjuds de vars färdigheter passar, och de som har bonus men inga färdigheter.
        - **Ett vapen** har skada, och en talangs skada läggs till den. **En rustning** har skydd, och dess avdrag på Rörlighet räknas av sig självt.
        - **SL** skapar SLP med `/sl rollista`, en per rad: `Buse x3: Fysik 4, Tålighet 2/1, Klubba (Närkamp +1, skada 1)`.
        - **Tålighet** ersätter tillstånden hos en SLP. Varje förlorad poäng tar en tärning, och vid 0 är hen Bruten.
        - **Ett väsen** har fyra värden, Skräck och ett skadespår, där det senast kryssade steget räknas: `Näcken: Styrka 8, Kroppskontroll 6, Skräck 2/1, Skadespår (Rasande +1, Borta)`.
