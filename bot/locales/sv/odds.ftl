## Commands

cmd-odds = chans
    .about = De exakta chanserna för ett slag
cmd-odds-vaesen = vaesen
    .about = Chanserna för en pöl i Vaesen, med och utan att pressa
    .dice = Hur många tärningar som slås
    .difficulty = Hur många framgångar som krävs
cmd-odds-d10 = t10
    .about = Chanserna för ett slag i T10-spelet
    .dice = Hur många tärningar som slås
    .keep = Hur många av de högsta som behålls
    .target = Summan som ska nås
    .advantage = Slå två gånger och ta det bättre
    .disadvantage = Slå två gånger och ta det sämre
    .explosions = Vad omslaget av en tia räknas som, om inte bordets inställning
option-push = pressa
    .about = Bara pressat, eller bara opressat. Utelämna för att se båda
option-public = öppet
    .about = Visa det för hela bordet

## Answers

odds-push =
    { $pushed ->
        [yes] Pressat
       *[no] Första slaget
    }
odds-vaesen =
    { $dice ->
        [one] 1 tärning
       *[other] { $dice } tärningar
    }, { $needed ->
        [one] 1 framgång krävs
       *[other] { $needed } framgångar krävs
    }
    .chance = { $case }: **{ $chance }**
    .mean = Framgångar i snitt: { $means }
    .ladder = Framgångar
odds-d10 = Slå { $dice }, behåll { $keep }
    .target = { $target } eller mer: **{ $chance }**
    .middle = Medel **{ $mean }** · median **{ $median }**
    .botch = Fummel: **{ $chance }**
    .explosions = Omslaget av en tia: { $explosions }
    .ladder = Summa
odds-number = { $number }
odds-chart = { $title }: ett stapeldiagram över chanserna ovan
