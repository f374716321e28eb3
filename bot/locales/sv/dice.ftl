## Commands

cmd-dice = tärning
    .about = Slå vilka tärningar som helst, till exempel 2T6+3, 4T6k3 eller 1T20 fördel
cmd-macro = makro
    .about = Slag som sparats på en rollperson
cmd-macro-save = spara
    .about = Spara ett slag under ett namn
    .name = Vad det ska heta, till exempel Eldklot
cmd-macro-run = slå
    .about = Slå ett sparat makro
    .name = Vilket makro
cmd-macro-delete = ta-bort
    .about = Ta bort ett sparat makro
    .name = Vilket makro
option-expression = uttryck
    .about = Tärningarna och sedan en kommentar, om du vill: 2T6+3 skada
option-private = privat
    .about = Visa det bara för dig. SL kan se det i loggen

## A roll

dice-successes =
    { $count ->
        [one] { $count } framgång
       *[other] { $count } framgångar
    }
dice-met =
    { $met ->
        [yes] ✓ Lyckat
       *[no] ✗ Misslyckat
    }
    .brief =
        { $met ->
            [yes] ✓
           *[no] ✗
        }
dice-by = (slaget av { $user })
dice-botch = Fummel!
dice-shortened = För många tärningar att visa. `/logg exportera` har alla som slås på en server.
dice-faces =
    .exactly = { $face }
    .at-most = { $face } eller lägre
    .at-least = { $face } eller högre
dice-which =
    .highest =
        { $count ->
            [one] den högsta
           *[other] de { $count } högsta
        }
    .lowest =
        { $count ->
            [one] den lägsta
           *[other] de { $count } lägsta
        }
dice-read =
    .d66 = Två T6, som tiotal och ental.
    .reroll =
        { $once ->
            [yes] Slår om { $faces } en gång.
           *[no] Slår om { $faces } tills det blir något annat.
        }
    .explode =
        { $same ->
            [yes] Exploderar på { $faces } och läggs till samma tärning.
           *[no] Exploderar på { $faces }, varje gång som en egen tärning (`!!` lägger till samma tärning).
        }
    .keep = Behåller { $which }.
    .drop = Stryker { $which }.
    .hits = Räknar varje tärning som visar { $faces }.
    .pool =
        { $same ->
            [yes] T10-spelet: slå { $dice }, behåll { $keep }. En tias omslag läggs till samma tärning.
           *[no] T10-spelet: slå { $dice }, behåll { $keep }. En tia ger en tärning till att slå och behålla.
        }
    .edge =
        { $better ->
            [yes] Slås två gånger, och det bättre gäller.
           *[no] Slås två gånger, och det sämre gäller.
        }
    .divided = Division avrundas nedåt.
    .least = En tärning räknas som minst { $face }.
    .most = En tärning räknas som högst { $face }.
    .misses = Varje tärning som visar { $faces } tar bort en framgång.
    .goal = Summan måste bli { $faces }.

## Macros

macro-saved = **{ $character }** har nu makrot **{ $name }**: { $roll }
    .replaced = Förut var det { $roll }. `/ångra` tar tillbaka det.
    .next = Slå det med `/makro slå`, eller från menyn i `/blad visa`.
macro-was = förut { $roll }
macro-heading = Makron
    .many = **Makron:** { $count }, se längre fram i bladet
macro-menu = Slå ett makro

## The log

log-dice-roll =
    { $named ->
        [yes] **{ $character }** slår { $roll }: **{ $totals }**
       *[no] Ett slag med { $roll }: **{ $totals }**
    }
    .hidden = tärning
log-macro-save = **{ $character }** sparar makrot **{ $name }**: { $expression }
log-macro-delete = **{ $character }** har inte längre makrot **{ $name }**.

## Refusals

dice-place = > { $before }👉{ $after }
error-dice-expected =
    Här väntade jag mig tärningar eller ett tal, som `2T6` eller `3`. { dice-notation }
    { dice-place }
error-dice-unreadable =
    Härifrån kan jag inte läsa slaget. Tal måste vara heltal, och en kommentar behöver ett mellanslag före sig. { dice-notation }
    { dice-place }
error-dice-or-comment =
    Det här ser ut att höra till slaget, men det passar inte på den platsen. Skriv hela slaget först, som i `1T8+2T6 eld`. Är det en kommentar sätter du `#` före: `1T8 # 2 pilar`. { dice-notation }
    { dice-place }
dice-notation = Behåll `4T6k3`, stryk `4T6dl1`, slå om `4T6r1`, explodera `3T6!`, räkna `6T6>=5`, jämför `1T20+5>=15`, upprepa `6#4T6`, fördel `1T20 fördel`.
error-dice-in-words =
    { $asked ->
        [keep] Vill du behålla eller stryka tärningar skriver du det direkt efter dem: `4T6k3` behåller de 3 högsta, `2T20kl1` den lägsta, och `4T6dl1` stryker den lägsta.
        [reroll] Omslag skriver du direkt efter tärningarna: `4T6r1` slår om varje etta en gång, och `4T6rr1` tills det blir något annat.
        [explode] Exploderande tärningar skriver du så här: `3T6!`, eller `3T6!>=5` för fler sidor.
        [count] Vill du räkna framgångar skriver du det direkt efter tärningarna: `6T10>=7`, eller `6T10>=7f1` om varje etta tar bort en.
        [bound] Det minsta eller mesta som en tärning räknas som skriver du `8T6mi2` eller `8T6ma5`.
        [arithmetic] Skriv uträkningar med tecken, före kommentaren: `2T6+3`, `8T6/2`, `(2T6+3)*2`.
        [repeat] Vill du upprepa ett slag börjar du med antalet gånger: `6#4T6k3`.
        [edge] Skriv `1T20+5 fördel` eller `1T20+5 nackdel`, och `3T20kh1+5` för den bästa av tre.
        [round] Division avrundas nedåt. Vill du avrunda en halva uppåt lägger du först till 1: `(2T6+1)/2`.
        [sort] Vill du sortera tärningarna skriver du `8T6s` för stigande eller `8T6sd` för fallande.
        [fudge] För Fudge- eller Fate-tärningar skriver du `4dF`, eller `4dF+2`.
       *[switch] Det är ett tillägg från en annan bot, som jag inte har. Alternativet `privat` döljer ett slag. { dice-notation }
    } Är det bara en kommentar sätter du `#` före.
    { dice-place }
error-dice-signed-die =
    I vissa bottar betyder det tecknet fördel eller nackdel. Skriv i så fall `1T20+5 adv` eller `1T20+5 dis`, och `3#1T20 adv` för tre sådana slag. Menar du bara tecknet anger du antalet tärningar: `3+1T20`, `-1T20`.
    { dice-place }
error-dice-each-die =
    I vissa bottar gäller ett dubbelt tecken varje tärning, men inte här. Skriv hela tillägget: `4T6+8`.
    { dice-place }
error-dice-goal-last =
    Den jämförelsen gäller summan, så den ska stå sist, med ett enda tal: `1T20+5>=15`. Vill du räkna tärningar skriver du `2+6T6t5`.
    { dice-place }
error-dice-not-equal =
    Här finns inget ”inte lika med”. Jämför med `=`, `<` eller `>`, som i `1T20+5=20`. Direkt efter tärningar betyder `5T10!=9` att 9 exploderar.
    { dice-place }
error-dice-too-many-rolls =
    Det är fler än { $limit } slag på en gång. Skicka resten för sig.
    { dice-place }
error-dice-unclosed =
    Här är en parentes fortfarande öppen. Stäng den med `)`.
    { dice-place }
error-dice-zero =
    Då slås ingenting. Ange ett tal från 1 och uppåt.
    { dice-place }
error-dice-keeps-none =
    Då blir inga tärningar kvar. Behåll minst en.
    { dice-place }
error-dice-endless =
    Varje sida skulle slås igen, så slaget skulle aldrig ta slut. Undanta minst en sida.
    { dice-place }
error-dice-no-such-face =
    Det gäller varje tärning för sig, och de här visar { $low } till { $high }, så det skiljer ingen från någon annan. Ange en annan sida, eller jämför summan: `2T6>=7`.
    { dice-place }
error-dice-twice =
    De här tärningarna har redan ett sådant tillägg. Använd ett enda, som kan gälla flera sidor: `r<=2`.
    { dice-place }
error-dice-not-plain =
    `T66` och `dF` kan inte explodera eller slås om. Ta bort det.
    { dice-place }
error-dice-whose-edge =
    Jag vet inte vilka tärningar som ska slås två gånger. Skriv det direkt efter dem, utan mellanslag: `1T8adv+1T6`.
    { dice-place }
error-dice-no-characters = Rollpersoner finns på en server som har Facedown. Utelämna `rollperson` för att slå här.
error-dice-pool-size =
    Ett slag som `4k2` hör till T10-spelet, som slår och behåller 1 till { $limit } tärningar. För andra tärningar skriver du `4T6k2`.
    { dice-place }
error-dice-number-too-large =
    Talet är för stort. Gränsen är { $limit }.
    { dice-place }
error-dice-too-deep =
    Parenteser får ligga i högst { $limit } nivåer. Använd färre.
    { dice-place }
error-dice-too-many =
    Det blir fler än { $limit } tärningar sammanlagt. Slå färre.
    { dice-place }
error-dice-too-many-parts =
    Med upprepningarna blir det fler än { $limit } tal, parenteser och tärningsgrupper. Upprepa färre gånger.
    { dice-place }
error-dice-ran-out = Explosioner och omslag tog slaget över { $limit } tärningar. Slå färre.
error-dice-too-long = Slaget har { $length } tecken. Korta det till { $limit }.
error-dice-only-a-number = Det är ett tal, utan tärningar. Skriv `T20` för en tärning och `3T6` för flera.
error-dice-divides-by-zero = Det blir division med noll. Dela med något som inte kan bli 0.
error-dice-result-too-large = Resultatet skulle överstiga { $limit }. Använd mindre tal.
error-no-macros = **{ $name }** har inga makron än. Skapa ett med `/makro spara`.
error-unknown-macro = **{ $name }** har inget makro som heter ”{ $typed }”. Välj ett ur listan medan du skriver.
error-macros-full = **{ $name }** har redan { $limit } makron, vilket är gränsen. Gör plats med `/makro ta-bort`.
