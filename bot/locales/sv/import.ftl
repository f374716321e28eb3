## Commands

cmd-sheet-import = importera
    .about = Läs in en rollperson från en Facedown-export eller en Vaesen-aktör från Foundry VTT
    .file = JSON-filen
    .name = Ett annat namn än det i filen
    .npc = Om det är en SLP, ifall filen säger något annat

## Messages

import-clash =
    Det finns redan en rollperson som heter **{ $name }**. Inget har ändrats än.
    { $replace ->
        [part] Vill du ersätta det som filen har och låta resten vara, eller behålla båda och kalla den nya **{ $other }**?
        [whole] Vill du ersätta hela bladet med filen, eller behålla båda och kalla den nya **{ $other }**?
       *[no] Vill du behålla båda och kalla den nya **{ $other }**?
    }
import-replace = Ersätt
import-keep-both = Behåll båda
import-cancel = Avbryt
import-left-out = Utelämnat
    .nothing = Inget utelämnades.
import-omitted =
    .unknown-keys = - Nycklar som jag inte känner till: { $names }
    .other-items = - Saker som inte har någon plats på bladet: { $names }
    .no-dice = - Effekten av dessa, som står på bladet men inte ger tärningar: { $names }
    .injury-dice = - Tärningarna för dessa skador, som du anger som bonus på slaget när de gäller: { $names }
    .healed = - Skador som har läkt: { $names }
    .clocks = - En klocka för dessa skador, vars tidsgräns står i effekten: { $names }
    .damage = - Skada eller skydd som inte är ett vanligt tal, och vad jag läste det som: { $names }
    .descriptions = - Beskrivningarna av: { $names }
    .ends = - Slutet på dessa texter, som var för långa: { $names }
    .fields = - Fält som inte har någon plats på bladet, eller som jag inte kunde läsa: { $names }
    .secrets = - Hemligheter, som jag bara sparar om du ber om det: { $names }
import-kept = Står kvar, eftersom filen inte har dem: { $parts }.
import-gone = Inte längre på bladet: { $names }. `/ångra` tar tillbaka det tidigare bladet.
import-part =
    .vaesen = Vaesen-värden
    .d10 = T10-värden
    .tarot = tarotvärden
    .macros = makron
    .notes = anteckningar
    .counters = räknare
import-keep-secrets = Spara som hemliga anteckningar

## What the fields of a Foundry actor are called on a sheet

foundry-note =
    .bio-age = Ålder
    .bio-archetype = Arketyp
    .bio-motivation = Drivkraft
    .advantage = Fördel
    .memento = Minnessak
    .note = Anteckningar
    .information = Information
    .ritual-known = Ritual
    .ritual-secret = Hemlighet
    .bio-darksecret = Mörk hemlighet
    .bio-trauma = Trauma
    .range = Räckvidd
    .risk = Risk

## The log

log-sheet-import =
    { $replaced ->
        [yes] Bladet för **{ $character }** ersattes med ett från en fil.
       *[no] **{ $character }** importerades från en fil.
    }
log-sheet-secrets = Hemligheterna för **{ $character }** ur filen är nu hemliga anteckningar, för spelaren och SL.

## Refusals

error-import-not-json = Filen är inte giltig JSON: det blir fel på rad { $line }, kolumn { $column }. Rätta den där, eller exportera den igen.
error-import-not-a-sheet = Filen är ingen rollperson. Jag läser filer från `/blad exportera`, som har nyckeln `format`, och Vaesen-aktörer från Foundrys **Export Data**.
error-import-is-a-log = Filen är en logg, inte en rollperson. Ladda upp en från `/blad exportera`.
error-import-too-new = Filen har ett nyare format än jag kan läsa. Be den som driver mig att uppdatera Facedown.
error-import-too-deep = Filen är nästlad i fler än { $limit } nivåer, vilket ingen rollperson är. Exportera den igen.
error-import-repeated-key = Filen anger **{ $key }** två gånger på samma ställe. Ta bort den ena och ladda upp den igen.
error-import-foundry-type = Foundry-filen har typen **{ $type }**, med andra värden än en rollpersons. Jag läser aktörer av typerna player, npc, vaesen och headquarter.
error-import-nameless = Filen har inget namn på rollpersonen. Ange ett i alternativet `namn`.
error-import-npc = Bara en spelledare kan importera en SLP. Vill du spela den själv, sätt alternativet `slp` till False.
error-import-answered = Den importen väntar inte längre på svar. Kör `/blad importera` igen om du fortfarande behöver den.
error-import-other-kind = Antingen **{ $name }** eller filen är en SLP, men inte båda. Behåll båda, eller importera igen med alternativet `slp`.
error-import-secrets-gone = Jag har inte kvar hemligheterna, och har inte sparat någon av dem. Importera filen igen, eller skriv dem som anteckningar.
error-file-too-costly = Filen kräver mer tid eller minne att läsa än något blad eller någon tabell borde, så jag avbröt och inget ändrades. Kopiera det du behöver till en ny fil och ladda upp den.
