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

## Macros

macro-saved = **{ $character }** har nu makrot **{ $name }**: { $roll }
    .replaced = Förut var det { $roll }. `/ångra` tar tillbaka det.
    .next = Slå det med `/makro slå`, eller från menyn i `/blad visa`.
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
    Här väntade jag mig tärningar eller ett tal, som `2T6` eller `3`.
    { dice-place }
error-dice-unreadable =
    Härifrån kan jag inte läsa slaget. Tal måste vara heltal, och en kommentar behöver ett mellanslag före sig.
    { dice-place }
error-dice-or-comment =
    Det här ser ut att höra till slaget, men det passar inte på den platsen. Skriv hela slaget först, som i `1T8+2T6 eld`. Är det en kommentar sätter du `#` före: `1T8 # 2 pilar`.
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
    Det kan aldrig hända: det gäller varje tärning för sig, och de här visar { $low } till { $high }. Ange en sida som de har.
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
