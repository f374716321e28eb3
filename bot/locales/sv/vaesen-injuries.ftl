## A file of injuries, as it was read

column-rolls = slag
column-last-roll = sista slag
column-name = namn
column-effect = effekt
column-sort = sort eller typ
column-skill = färdighet
column-modifier = modifikation
column-fatal = dödlig
column-limit = tidsgräns
column-unit = tidsenhet
injuries-read =
    .heading = ”{ $heading }”
    .place = kolumn { $place }
    .dice = { $dice }T6
    .columns =
        { $guessed ->
            [yes] Jag hittade ingen rubrikrad som jag känner igen, och tog kolumnerna i ordning: { $columns }.
           *[no] Kolumner: { $columns }.
        }
    .units = En tidsgräns som bara är ett tal bredvid sin enhet lästes som så många T6.
    .sides = Denna RollTable har resultat från 1 till { $sides }. Jag fördelade dem över T66 i den ordningen.
    .linked = De här resultaten länkar till föremål som inte följer med i filen för en RollTable, så föremålens effekter, modifikationer och tidsgränser saknas: { $which }. Skriv in dem i ett kalkylark och ladda upp det om du vill ha med dem.
    .unused-columns = Utelämnade kolumner: { $which }.
    .unused-sheets = Utelämnade blad, som saknar tabell: { $which }.
    .unused-rows = Rader som utelämnades som rubriker eller anteckningar: { $which }.
    .dice-in-effect = Färdighet och modifikation lästes ur effekten, och gäller av sig själva, på rad { $which }.
    .dice-unread = Effekten anger inte en enda färdighet och modifikation, så tärningarna får ni själva lägga till som `bonus`, på rad { $which }.
    .limit-in-effect = Tidsgränsen startar ingen klocka, utan står i effekten, på rad { $which }.
    .example = En rad, som jag läste den:

## Refusals

error-injuries-replace = Filen ersätter er egen skadetabell ({ $kinds }). Den tidigare går bara att få tillbaka med dess egen fil.
    .offer = Ersätt tabellen
error-injuries-drop = Det här tar bort era egna skadetabeller ({ $kinds }). De går bara att få tillbaka med sina filer.
    .offer = Använd ersättningstabellerna
error-injuries-no-header = Rad { $row }: jag kan inte avgöra vilken kolumn ”{ $typed }” står i. Filen behöver en rubrikrad med `slag` och `namn`, och om du vill `effekt`, `färdighet`, `modifikation`, `dödlig` och `tidsgräns`. Sätt citattecken runt text med kommatecken.
error-injuries-bad-modifier = Rad { $row }: ”{ $typed }” är inte en färdighet (eller Skräck) med en modifikation från -20 till 20, som Rörlighet och -1. Rätta det och ladda upp filen igen.
error-injuries-bad-fatal = Rad { $row }: ”{ $typed }” säger inte om skadan är dödlig. Skriv ja eller nej.
error-injuries-bad-limit = Rad { $row }: ”{ $typed }” är ingen tidsgräns som jag känner till. Skriv 1T6 och rundor, minuter, timmar eller dagar.
error-injuries-not-a-roll-table = Filen ser ut som en RollTable från Foundry, men är inte giltig JSON. Exportera den igen.
error-injuries-roll-table-dice = Denna RollTable från Foundry slås med { $formula }, vilket inte går ihop med T66. Ge den resultat från 11 till 66, eller från 1 till 36.
error-workbook-unreadable = Jag kan inte öppna filen som en arbetsbok. Spara den som .xlsx utan lösenord, eller som CSV, och ladda upp den igen.
error-workbook-too-large = Arbetsboken är större än { $limit } MiB uppackad, eller har fler än { $sheets } blad. Kopiera skadetabellerna till en ny.
error-care-day-not-needed =
    { $kind ->
        [none] Ingen av { $names } har något tillstånd eller är Bruten, så ingen vård behövs.
       *[other] Ingen av { $names } lider på det sättet. Utelämna `typ`.
    }
error-too-many-patients = En dags vård räcker till 1 till { $limit } patienter. Ange dem med komma emellan.
error-rest-too-few = En vila läker minst 1 tillstånd var. Utelämna `tillstånd` för att läka alla.
error-recovery-not-needed =
    { $kind_id ->
        [physical] **{ $name }** har ingen fysisk kritisk skada som ännu kan förändras. Tillstånd läks med `/tillstånd läk`.
       *[mental] **{ $name }** har ingen mental kritisk skada som ännu kan förändras. Tillstånd läks med `/tillstånd läk`.
    }
error-recovery-settled = Den återhämtningen är avgjord. Resultatet står i `/blad visa`.

## Rest and recovery

vaesen-rest = Sällskapet vilar
vaesen-recovery =
    { $kind_id ->
        [physical] Kroppens återhämtning
       *[mental] Sinnets återhämtning
    }
    .rule = Varje framgång tar bort en defekt eller behåller en insikt. Övriga defekter blir bestående, och övriga insikter försvinner.
    .pick = Välj { $count }
    .choice =
        { $mark_id ->
            [defect] Ta bort: { $name }
           *[insight] Behåll: { $name }
        }
    .defects-removed = Läkt: **{ $names }**.
    .defects-permanent = Nu bestående: **{ $names }**.
    .insights-kept = Kvar för gott: **{ $names }**.
    .insights-lost = Bleknat: **{ $names }**.
log-vaesen-recover = **{ $character }** återhämtar sig.

## Commands

cmd-vaesen-recover = återhämta
    .about = Mellan mysterier: slå för att bli av med defekter och behålla insikter
    .kind = Kroppen eller sinnet
cmd-gm-rest = vila
    .about = Låt alla rollpersoner läka
    .conditions = Hur många tillstånd var och en läker; annars alla, och Bruten
option-conditions = tillstånd
option-day = dag
    .about = En hel dag: varje framgång läker 3 tillstånd bland patienterna, angivna med komma
## Help

help-topic-vaesen-injuries = Vaesen: skador och återhämtning
    .text =
        - **En kritisk skada** ändrar tärningarna för sin färdighet av sig själv.
        - **En dödlig skada** har en klocka, som en lyckad `/vaesen vårda` stoppar. Tar tiden slut avgör SL vad som händer.
        - **En dags vård** är `/vaesen vårda` med `dag`. Varje framgång läker tre tillstånd bland patienterna.
        - **Vila:** `/sl vila` läker hela sällskapet.
        - **Mellan mysterier** slår du `/vaesen återhämta`. Varje framgång tar bort en defekt eller behåller en insikt.
        - **Bokens tabeller** tar ersättningstabellernas plats när SL läser in dem med `/sl skador`.
