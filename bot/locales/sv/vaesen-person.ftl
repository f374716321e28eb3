## Minnessaken

vaesen-memento = Vilka tillstånd läker minnessaken? Välj ett eller två.
    .button = Minnessak
    .menu = Tillstånd
error-memento-used = **{ $name }** har använt sin minnessak. Den hjälper igen efter en full vila.
error-memento-not-needed = **{ $name }** har inget tillstånd som minnessaken kan läka, så den används inte.
error-memento-too-many = En minnessak läker högst { $limit } tillstånd.
error-memento-missing = **{ $name }** har ingen minnessak. Skriv in en under **Om** på bladet.

## Förbättringar

vaesen-advance = **{ $name }** har { $experience } i erfarenhet. En förbättring kostar { $cost }.
    .button = Förbättra
    .skill = Höj en färdighet
    .talent = Ny talang
log-vaesen-advance = **{ $character }** lägger { $cost } erfarenhet på { $what }.
error-advance-unaffordable = En förbättring kostar { $cost } erfarenhet, och rollpersonen har { $experience }.
error-advance-talent-known = **{ $item }** står redan på bladet. En förbättring ger en ny talang.
error-advance-moved-on = Bladet har ändrats sedan det här erbjöds, så inget har betalats. Tryck på **Förbättra** där igen.
error-advance-creature = **{ $name }** är ett väsen och har inga färdigheter att höja.
## Hjälp

help-topic-vaesen-campaign = Vaesen: förbättringar och högkvarteret
    .text =
        - **Förbättra** syns på ditt blad när du har 5 i erfarenhet. Det höjer en färdighet med 1 eller ger en talang.
        - **Minnessak** läker upp till två tillstånd, en gång fram till nästa fulla vila.
        - **En glömd talang** är en knapp på slaget tills det har pressats eller avgjorts. Dess tärningar slås då.
        - **Högkvarter** finns på panelen. En SL ger det utvecklingspoäng, och varje spelare kan lägga till en utbyggnad som de räcker till.
        - **En utbyggnad** kan ha en talangs effekter, som gäller för alla rollpersoner. `/vaesen föremål` med `bord` och `kostnad` lägger också till en.
        - `/ångra` tar tillbaka en hel förbättring eller ett helt köp.
