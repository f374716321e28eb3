## Commands

cmd-help = hjälp
    .about = Hur du kommer igång, och varje spels regler
    .topic = Vad du vill läsa om
option-topic = ämne

## Pages

help-make = Skapa en rollperson
help-more = Läs om…
help-topic-start = Kom igång
    .text =
        1. Skapa en rollperson, här eller med `/blad skapa`.
        2. Öppna bladet med `/blad visa`, fyll i det och välj en färdighet för att slå.
        3. Allt du kan göra sedan är knappar under resultatet.

        För andra tärningar finns `/tärning`, och för allt annat på bladet `/anteckning` och `/räknare`. Ett misstag rättas med `/ångra`.
    .tarot = För en duell med hemliga kort, kör `/konflikt starta`.
help-topic-vaesen = Vaesen: reglerna
    .text =
        Slå grundegenskap + färdighet i sexsidiga tärningar med `/slå`. Varje sexa är en framgång. Du behöver en, eller två eller tre om uppgiften är utmanande eller svår.
        - **Fler tärningar:** talanger och utrustning (lägg till dem på bladet, eller med `/vaesen föremål`), +1 för var och en av högst tre medhjälpare och +2 för din Fördel. Du slår alltid minst en.
        - **Pressa** en gång, direkt efter slaget: kryssa ett tillstånd av slagets sort och slå om allt utom sexorna.
        - **Tillstånd** är fysiska eller mentala. Vart och ett tar en tärning från senare slag av samma sort.
        - **Bruten** blir du av det fjärde av samma sort. Du kan inte slå, får en kritisk skada och behöver `/vaesen vårda`.
        - **Fara:** spelledaren kan säga i förväg att ett misslyckande kostar ett tillstånd, eller gör dig Bruten.
        - **Extra framgångar** köper var sin effekt, om spelledaren tillåter.
        - **Mot någon** använder du `/motstånd`. Flest framgångar vinner, och spelare som förblir lika kompromissar.
        - **Anfall** från stridstavlan, eller med `/slå` och `på`. Motståndaren duckar, parerar eller tar smällen, och varje poäng skada är ett tillstånd.
        - **Skräck** möts med Logik eller Empati, +1 för var och en av högst tre följeslagare. Varje framgång som fattas ger mental skada, och du blir skräckslagen.
help-topic-vaesen-rulings = Vaesen: våra tolkningar
    .text =
        Där reglerna tiger har Facedown bestämt:
        - Du kan pressa så länge det är rollpersonens senaste slag, fram till en vila eller slutet på striden eller spelmötet. Idel sexor kan inte pressas, och SLP pressar inte.
        - Misslyckandet avgörs efter pressen, så ett farligt slag kan kosta två tillstånd. Du betalar innan du slår igen, även efter en utväg från spelledaren.
        - Ett kryssat tillstånd kan inte tas igen medan ett annat av samma sort är ledigt. Att bli Bruten direkt kryssar inga rutor.
        - Den som är Bruten kan inte hjälpa till.
        - Ett motståndsslag kan pressas en gång, lika eller ej. Dess extra framgångar är marginalen minus ett.

        Dessutom har Facedown lagt till:
        - Fördelen används en gång per spelmöte, före slaget eller pressen.
        - En kritisk skada slås med T66 på ersättningstabeller, tills en spelledare läser in bokens med `/sl skador`.
        - Vård är Läkekonst eller Inspirera. En framgång häver Bruten, och varje extra läker ett tillstånd.
help-topic-d10 = T10-spelet: reglerna
    .text =
        Fyll i en rollperson med `/t10 ange`. Sedan slår `/t10 slå` lika många tiosidiga tärningar som färdigheten, behåller lika många av de högsta som grundegenskapen och lägger ihop dem.
        - **En tia exploderar:** slå om den och lägg till, så ofta den kommer.
        - **Fummel** är när mer än hälften av tärningarna visar 1. Varje tia tar ut en etta.
        - **Fördel eller nackdel:** slå två gånger och använd det bättre eller det sämre. Bara en nackdel räknas, och en fördel tar ut den.
        - En **statuseffekt** som passar, eller ett **andra anfall**, ger en nackdel.
        - **Skjutsar** får du av hjälp, första gången du använder en färdighet under ett spelmöte och för levande beskrivningar.
        - **Vid 0 i liv** är du medvetslös och förlorar 1 i minuten tills en helare stoppar det.
        - **Ett fall** ger 1T10/2 för var tionde meter. Sex timmars **vila** läker (1 + Konstitution) × läkarens modifikator.
help-topic-d10-rulings = T10-spelet: våra tolkningar
    .text =
        Där reglerna tiger eller säger emot sig själva har Facedown bestämt:
        - Omslaget av en tia läggs till samma tärning. Med `/bord inställningar` kan det i stället bli en extra tärning att behålla.
        - Fummel räknar varje tärnings första sida, och summan gäller ändå. Av två försök är ett utan fummel det bättre.
        - Ett mål är valfritt, och att nå det räcker. Färdighet 0 slår en tärning med nackdel.
        - Båda av två anfall har nackdelen, och du kan inte köpa det andra om du redan har en.
        - En statuseffekt gäller av sig själv, om inte slaget öppet bortser från den.
        - En skjuts köper en fördel och förfaller med spelmötet.
        - Döden inträffar under minus dubbla Konstitution. Du vaknar över 0, och ny skada sätter igång förlusten igen.
        - En ensam grundegenskap slår och behåller sitt värde. I `/t10 motstånd` och `/t10 anfall` vinner högst summa.
        - Fall och vila avrundas nedåt. En vila läker en gång, och den döende måste stabiliseras först.
help-topic-tarot = Tarotkonflikter: reglerna
    .text =
        Säg vad du vill med `/konflikt starta` och låt de andra gå med. Varje runda får du en hand i DM och trycker på en manöver, en färg och **Lås valet**. När alla har låst sitt val avslöjas allt, och högst värde beskriver.
        - **Värde** är testkortets valör + din färdighet. **Effekt** är hur många kort du lägger. De håller sig till en färg, och en till för varje nivå kunskap.
        - **Offensiv** gör sin effekt i skada och lämnar dig oskyddad.
        - **Förberedande** stoppar lägre värden och drar sin effekt i tillfälliga kort.
        - **Defensiv** stoppar lägre värden, eller en effekt som den kan matcha. Det som blir över av effekten läker.
        - Du har ett kort för varje tom **skaderuta**. Med alla fem kryssade är du ute.
        - **Ge upp** före ett avslöjande, så får du lägga till ett ”men…” i vinnarens avsikt.
        - Förlorar du kan du godta det eller **höja oddsen**: en ny konflikt, där ytterligare en av dina rutor är låst.
help-topic-tarot-rulings = Tarotkonflikter: våra tolkningar
    .text =
        Där reglerna tiger har Facedown bestämt:
        - Ett drag är ett enda hemligt val, extra kort inräknade, och har ett mål.
        - Med öppna kort i `/bord inställningar` läggs extra kort synligt när värdena är kända, från det högsta och nedåt. Lika värden lägger i hemlighet.
        - En SLP:s kort förblir dolda. Spelarna ser dess värde och effekt.
        - Lika värden sker samtidigt, och högst effekt beskriver. Den som slås ut av ett högre värde gör ingenting.
        - Ett stoppat test skyddar ändå. Defensiv möter varje anfall med hela sin effekt och läker inget om något träffar.
        - Tillfälliga kort stannar tills de spelas eller du tar skada. En ny Förberedande fyller bara på dem.
        - Du väljer vad du kastar när handen krymper. När leken tar slut blandas de kastade korten.
        - Vapen + rustning ger fler färger åt Offensiv, och under 0 blir den utan effekt. Inget av dem räknas i ett socialt drag.
        - Det är slut när en sida återstår. Slås alla ut samtidigt vinner ingen.
        - I ett lag ger var och en upp eller höjer för egen del. En höjning kan inte låsa den femte rutan.
help-topic-sheets = Blad, sällskapet och misstag
    .text =
        - **Ditt blad** öppnas med `/blad visa`. Det du använder i spel står först, och anteckningar, räknare och utrustning är ett tryck bort. Med **Lägg till spel** börjar du med ett spel till.
        - **Att fylla i det** är privat. Under ett spelmöte får bordet en rad när ett värde ändras.
        - **`/sällskap`** med `live` visar en panel som håller sig aktuell. Fäst den: **Mitt blad** och **Slå** fungerar för den som trycker, och **Mer** har resten av ditt spel och dina andra rollpersoner.
        - **`/ångra`** tar tillbaka den senaste ändringen och säger vad den var, och `/gör-om` återställer den. En spelare ångrar sina egna ändringar, och en spelledare vad som helst.
        - **`/logg visa`** berättar vad som har hänt, under ett spelmöte eller med en rollperson.
        - **För spelledaren:** `/blad skapa` med `antal` och `som` kopierar en SLP, och `/sällskap` med `slp` slår för dem och skadar dem. Återblicken från `/spelmöte avsluta` har en knapp som ger erfarenhet.
help-topic-dice = Alla tärningar, odds och loggen
    .text =
        Skriv som du brukar i `/tärning`:
        - `2T6+3`, `T%`, `T66`, `4dF`
        - `4T6kh3` behåller de tre högsta, och `4T6dl1` stryker den lägsta.
        - `3T6!` exploderar till nya tärningar, och `3T6!!` i samma tärning.
        - `6T6>=6` räknar, och `6#4T6k3` upprepar sex gånger.

        `/pöl` slår och pressar för alla År Noll-spel. När du pressar ligger sexor kvar, liksom ettor på `grund` och `pryl`, som då blir skada. En etta på `stress` är panik.

        Med **Lägg till app** på min profil kan du, om min värd tillåter det, använda `/pöl`, `/tärning` och `/chans` i alla DM och servrar. Där sparas ingenting.

        Spara ett slag med `/makro`. Se exakta chanser med `/chans`, och hur dina tärningar har fallit med `/statistik`. Det som har hänt står i `/logg visa`, och det som sparas om dig i `/integritet`.
help-topic-gm = För spelledaren
    .text =
        Alla med Hantera server är spelledare, tills `/bord sl` utser någon. En spelledare kan agera för vilken rollperson som helst och trycka på alla knappar som bordet väntar på.
        - **SLP:** `/blad skapa` med `slp`. Bara spelledare ser deras värden. **Presentera** på bladet låter spelarna ange dem.
        - **Kvällen:** visa `/sällskap` med `live` och tryck på **SL**. Din skärm visar vad bordet väntar på, och har knappar för slag, skada, strider, ledtrådar, vila och spelmötet. `/ångra` tar tillbaka vilken ändring som helst på ett blad.
        - **Anteckningar och räknare:** `/anteckning skriv` och `/räknare sätt` med `bord`, för ledtrådar och nedräkningar. **Visa för bordet** lägger ut en, och en `hemlig` anteckning väntar tills du avslöjar den. En spelare får veta när du skriver en hemlig anteckning på hens rollperson.
        - **Spel och språk:** `/bord inställningar`. För en grupp till på servern, `/bord öppna`.
    .vaesen = - **Vaesen:** `/sl begär` ber bordet om ett slag. `/sl tillstånd`, `/sl läk` och `/sl bruten` ändrar ett blad. `/sl skräck` begär ett skräckslag, och `/sl skada` delar ut skada.
    .d10 = - **T10:** `/t10 begär` begär ett slag, `/t10 tid` låter minuter gå för de döende, och `/t10 skjuts` belönar.
    .tarot = - **Konflikter:** `/konflikt tvinga` spelar åt den som saknas, och `/konflikt avsluta` avbryter. Du ser aldrig en spelares hand.
