## Commands

cmd-conflict = konflikt
    .about = Tarotkonflikter: hemliga spel som avslöjas samtidigt
cmd-conflict-start = starta
    .about = Öppna en konflikt i den här kanalen
    .skill = Färdigheten som du mest kommer att använda
    .kind = Närstrid, om du inte väljer något annat
    .lethal = En strid till döden, där oddsen inte kan höjas
    .deadline = Tid för varje runda, till exempel 5m, 8h eller 2d
cmd-conflict-join = gå-med
    .about = Gå med i konflikten, eller ändra din avsikt innan den börjar
    .skill = Färdigheten som du mest kommer att använda
cmd-conflict-begin = börja
    .about = Dela ut de första händerna
cmd-conflict-hand = hand
    .about = Se dina kort och välj ditt spel, privat
cmd-conflict-status = status
    .about = Se läget och den senaste rundan
cmd-conflict-concede = ge-upp
    .about = Låt motståndaren få sin avsikt, med ett ”men …”
    .but = Ditt förbehåll, till exempel ”du skadar mig inte”
cmd-conflict-raise = höj
    .about = Vägra förlora, och höj oddsen
    .intent = Din nya avsikt, där mer står på spel
    .lethal = Gör det till en strid till döden
cmd-conflict-leave = lämna
    .about = Ta din rollperson ur en konflikt, från valfri kanal
cmd-conflict-force = tvinga
    .about = SL: spela Defensiv, eller godta förlusten, åt dem som saknas
cmd-conflict-damage = skada
    .about = SL: rätta en aktörs skada
    .character = Vems skada
    .boxes = Hur många rutor som ska vara kryssade totalt, 0 till 5
cmd-conflict-remove = ta-bort
    .about = SL: ta en aktör ur konflikten
    .character = Vem som ska bort
cmd-conflict-end = avsluta
    .about = SL: avsluta konflikten här och nu
option-intent = avsikt
    .about = Vad du får om du vinner
option-side = sida
    .about = Namnet på ett lag eller en allierad. Annars står du ensam
option-lethal = till-döden
option-deadline = tidsgräns
option-auto = auto
    .about = Låt botten spela den här rollpersonen
option-but = men
option-boxes = rutor

## The game's words

maneuver-offensive = Offensiv
maneuver-preparatory = Förberedande
maneuver-defensive = Defensiv
conflict-kind-melee = Närstrid
conflict-kind-firefight = Eldstrid
conflict-kind-social = Social strid
conflict-kind-space = Rymdstrid
conflict-phase-gathering = samling
conflict-phase-fighting = pågår
conflict-phase-decided = avgjord
conflict-phase-ended = slut
actor-state-choosing = ⏳ väljer
actor-state-ready = ✅ klar
actor-state-out = utslagen
actor-state-conceded = gav upp
actor-state-won = vann
actor-state-lost = förlorade
actor-state-deciding = ⏳ godta eller höja?
actor-state-accepted = godtog förlusten
actor-state-raised = höjde oddsen
actor-state-laying = ⏳ lägger kort
actor-state-waiting = lägger senare
departure-left = lämnade konflikten
departure-removed = togs ur konflikten av en spelledare
departure-left-server = är ute ur konflikten, eftersom spelaren har lämnat servern
conflict-round = Runda { $round }
conflict-minutes =
    { $count ->
        [one] 1 minut
       *[other] { $count } minuter
    }
conflict-hours =
    { $count ->
        [one] 1 timme
       *[other] { $count } timmar
    }
conflict-days =
    { $count ->
        [one] 1 dygn
       *[other] { $count } dygn
    }

## Buttons, menus and forms

conflict-join =
    { $raised ->
        [yes] Ändra avsikt
       *[no] Gå med
    }
conflict-begin = Börja
conflict-my-hand = Min hand
conflict-leave = Lämna
conflict-cancel = Avbryt
conflict-resume = Fortsätt
conflict-accept = Godta
conflict-raise = Höj oddsen
conflict-lock = Lås valet
conflict-lay = Lägg
conflict-more =
    { $shown ->
        [yes] Mindre
       *[no] Mer
    }
conflict-narrate = Beskriv
conflict-hand-over = Lämna över
conflict-concede = Ge upp
conflict-to-channel = Kanalen
conflict-menu =
    .test = Testkort
    .extra = Extra kort
    .discard = Kassera
    .target = Mål
    .skill = Färdighet
    .kind = Typ
    .actor = Aktör
    .more = Fler färdigheter …
    .temporary = Temporärt
conflict-form-intent = Avsikt
    .hint = Vad du får om du vinner
conflict-form-character = Rollperson
    .hint = Din aktiva rollperson, om fältet är tomt
conflict-form-skill = Färdighet
    .hint = Den bästa, om du inte väljer. Du kan byta för en runda
conflict-form-side = Sida
    .hint = Allierade angriper inte varandra, och vinner tillsammans
    .alone = Ensam
    .with = Med { $names }
conflict-form-but = De får igenom sin avsikt, men …
    .title = { $name } ger upp
    .hint = du skadar mig inte
conflict-form-raise = Din nya avsikt
    .title = { $name } höjer oddsen
    .hint = Hur du övervinner förlusten, och vad som nu står på spel
conflict-form-lethal = Till döden
    .choice = Ja, och ingen kan höja oddsen igen
conflict-form-narrate = Vad händer?
    .title = Runda { $round }: { $name } beskriver
    .hint = Texten hamnar under rundan och i loggen
conflict-which = För vem?
conflict-which-conflict = Du är med i flera konflikter. Vilken hand vill du se?

## The board

conflict-board =
    { $phase_id ->
        [gathering] En konflikt är under uppsegling
        [fighting] Konflikt · Runda { $round }
       *[other] Konflikt · { $phase }
    }
    .lethal = **till döden**
    .deadline = { $time } per runda
    .raises =
        { $count ->
            [one] oddsen höjda en gång
           *[other] oddsen höjda { $count } gånger
        }
    .open = öppna kort
conflict-auto = spelas av botten
conflict-borrowed = i spelarens ställe
conflict-side = sida: { $side }
conflict-temporary = temporära kort: { $count }
conflict-gathering =
    { $raised ->
        [yes] Vinnarna får ändra sin avsikt. Tryck på **Börja** när alla är överens om vad som står på spel.
       *[no] **Gå med** och ange en avsikt. Tryck på **Börja** när alla är överens om vad som står på spel.
    }
conflict-due = Tiden går ut { $when }
conflict-closed-dms = Jag kan inte skicka DM till { $users }. Tryck på **Min hand** för att spela här.
conflict-paused = Spelet är pausat, eftersom ingen människa har gjort något på { $rounds } rundor. Lås ett val eller tryck på **Fortsätt**.
conflict-choose-again = Läget har ändrats, så { $names } måste låsa sitt val igen.
conflict-reminder =
    { $owed_id ->
        [choosing] { $users }: bordet väntar på { $names }. Tiden går ut { $when }, och då spelar jag Defensiv åt den som saknas.
        [laying] { $users }: bordet väntar på { $names }. Tiden går ut { $when }, och då läggs inga extra kort.
       *[deciding] { $users }: bordet väntar på { $names }. Tiden går ut { $when }, och då räknas tystnad som **Godta**.
    }
conflict-by = Gjort av { $gm } åt { $users }.
conflict-stand-in = Du har nu handen för **{ $name }**, och { $user } får inte se den. Med **Lämna över** får spelaren den, nu eller när du vill.
conflict-removed = En spelledare har tagit { $name } ur konflikten. Du har inget mer att spela.
conflict-notify =
    .hand = { $names }: välj ditt spel i runda { $round }
    .lay = { $names }: din tur att lägga extra kort i runda { $round }
    .reveal = Runda { $round } är avslöjad. Beskrivanderätt: { $names }
    .reminder = Tiden i konflikten håller på att gå ut för { $names }
    .raised = Oddsen är höjda, och en ny konflikt väntar på att börja
    .for-you = En spelledare har agerat åt { $names } i konflikten
conflict-won =
    { $count ->
        [one] { $names } vinner
       *[other] { $names } vinner
    }
    .narrate = Vinnaren beskriver hur avsikten går igenom, men inte mer än så.
conflict-no-winner =
    { $called_off ->
        [yes] Konflikten avbröts
       *[no] Ingen står kvar, så ingen vinner
    }
conflict-but = **{ $name }** gav upp, men … { $but }
    .short = Men … { $but }
conflict-deciding = { $names }: **Godta** det, eller **Höj oddsen** till priset av en låst ruta.
    .last-box = { $names }: bara **Godta** återstår, eftersom en höjning skulle låsa den femte rutan.
conflict-ended =
    { $raised ->
        [yes] Oddsen höjdes, och spelet fortsätter i en ny konflikt.
       *[no] Konflikten är slut, och skadan stryks.
    }

## The picker

conflict-offer =
    .sealed = värde **{ $value }**, effekt { $effect }
    .open = värde **{ $value }**
conflict-against = Mot { $opponents }
conflict-worth =
    { $final ->
        [yes] **Värde { $value }, effekt { $effect }**
       *[no] **Värde { $value }**, extra kort senare
    }
conflict-harmless = Ditt vapen tar sig inte igenom rustningen, så anfallet gör ingen skada.
conflict-suits =
    { $count ->
        [one] Extra kort måste följa testkortets färg.
       *[other] Du får lägga kort i högst { $count } färger.
    }
conflict-discarding = kasserar { $cards }
conflict-help = Regler
    .maneuver = Tryck nu på en manöver.
    .value = **Värde** är testkortet plus färdighet. **Effekt** är antalet kort du lägger.
    .offensive = **Offensiv** gör sin effekt i skada, men ger inget skydd.
    .preparatory = **Förberedande** stoppar lägre värden och ger sin effekt i kort.
    .defensive = **Defensiv** stoppar lägre värden och effekter du matchar. Resten helar.
    .taps = Tryck: manöver, färg, **Lås valet**.
conflict-locked = ✅ **Låst:** { $play }
    .instead = Inte låst än: { $play }
    .change = Du kan ändra dig tills rundan avslöjas.
conflict-still-choosing = Väljer fortfarande: { $names }.
conflict-outdated = ⚠️ Meddelandet var inaktuellt, så trycket gjorde ingenting. Kontrollera spelet och tryck igen.
conflict-tests = Uppvänt · Runda { $round }
    .turn = Extra kort läggs från högsta värdet och nedåt.
    .waiting = Väntar på att { $names } ska lägga extra kort.
    .help = Din tur. Varje extra kort ger 1 i effekt. Tryck på **Lägg**, med eller utan kort.
conflict-last-lock = ✅ **Låst.** Du var sist i runda { $round }. Rundan avslöjas i kanalen, och finns också i `/konflikt status`.
conflict-round-revealed = Runda { $round } är slut.
conflict-no-cards = Du har inga kort att spela, och konflikten fortsätter i kanalen.

## The reveal

conflict-play = { $maneuver } → { $target } · värde **{ $value }**, effekt { $effect }
conflict-forced = framtvingat
conflict-attack =
    .worked = { $name } gjorde { $dealt } i skada på { $target }.
    .outvalued = { $name } stoppades av { $target }, vars värde { $their_value } slog { $value }.
    .matched = { $name } stoppades av { $target }, vars effekt { $their_effect } räckte mot { $effect }.
    .harmless = { $name } kom inte igenom rustningen på { $target }, och fick därför effekt 0.
    .needless = { $name } fann { $target } redan utslagen, av ett värde över { $value }.
conflict-fell =
    { $name } blev **utslagen** före { $maneuver_id ->
        [offensive] sitt anfall
       *[other] sin förberedelse
    }, eftersom värde { $blow } går före { $value }.
# The start of a sentence in conflict-cards or conflict-healing.
conflict-subject =
    { $count ->
        [0] { $name }
       *[other] { $name } stoppade { $names } och
    }
conflict-cards =
    .held =
        { $subject } har { $count ->
            [one] 1 temporärt kort
           *[other] { $count } temporära kort
        } till nästa runda.
    .short = { $subject } har { $count } av { $effect } temporära kort, eftersom leken är slut eller handen full.
    .too-late = { $subject } drar inga kort, eftersom ingen runda återstår att spela.
    .unstopped = { $subject } förberedde sig ostört.
    .outvalued = { $subject } drar inga kort, eftersom { $target } hade värde { $their_value } mot { $value }.
    .matched = { $subject } drar inga kort, eftersom { $target } försvarade sig med effekt { $their_effect } mot { $effect }.
conflict-healing =
    .healed =
        { $spent ->
            [0] { $subject } helade { $healed }.
           *[other] { $subject } helade { $healed }, sedan { $spent } av effekt { $effect } gått till försvar.
        }
    .unhurt = { $subject } tog ingen skada, och hade inget att hela.
    .spent = { $subject } lade hela effekt { $effect } på försvar, så inget blev över att hela med.
    .outvalued = { $subject } kunde inte hela, eftersom { $target } hade värde { $their_value } mot { $value } och effekt { $their_effect } mot { $effect }.
    .matched = { $subject } kunde inte hela, eftersom { $target } försvarade sig med effekt { $their_effect } mot { $effect }.
conflict-remedy =
    .offensive = Anfallet lämnade { $name } utan skydd. Defensiv med effekt { $top_effect }, eller med värde över { $top_value }, hade stoppat { $names }.
    .preparatory = För att stoppa { $names } behövde { $name } värde över { $top_value }, eller Defensiv med effekt { $top_effect }.
    .defensive = Det räckte inte för { $name }: mot { $names } krävdes effekt { $top_effect } (inte { $effect }), eller värde över { $top_value } (inte { $value }).
conflict-out = { $name } är **utslagen**.
conflict-temporary-lost =
    { $count ->
        [one] { $name } förlorade 1 temporärt kort.
       *[other] { $name } förlorade { $count } temporära kort.
    }
conflict-narrates =
    { $count ->
        [one] { $names } har beskrivanderätten.
       *[other] { $names } delar på beskrivanderätten.
    }
conflict-told-by =
    { $by_gm ->
        [yes] Beskrivet av en spelledare, åt { $name }
       *[no] Beskrivet av { $name }
    }

## The log, and the news in the channel

log-tarot-start = **{ $character }** öppnade en konflikt. Avsikt: { $intent }
log-tarot-join =
    { $again ->
        [yes] **{ $character }** har nu avsikten: { $intent }
       *[no] **{ $character }** går med i konflikten. Avsikt: { $intent }
    }{ $before ->
        [none] { "" }
       *[other] { " " }(tidigare: { $before })
    }
log-tarot-begin = Konflikten börjar, och händerna delas ut som DM.
log-tarot-round = Runda { $round } avslöjades.
    .play = **{ $name }** · { $maneuver } → { $target } · värde { $value }, effekt { $effect } · { $outcome }
    .boxes = Skada: { $changes }
    .damage = { $name } { $before } → { $after }
log-tarot-npc_play = **{ $character }** fick värde { $value }: { $cards } · { $skill }
log-tarot-narrate =
    { $again ->
        [yes] **{ $character }** beskriver runda { $round } på nytt:
       *[no] **{ $character }** beskriver runda { $round }:
    }
log-tarot-force =
    { $deadline ->
        [yes] Tiden gick ut
       *[no] Spelledaren går vidare
    }, så **{ $character }** { $laying ->
        [yes] lägger inga extra kort.
       *[no] spelar Defensiv.
    }
log-tarot-resume = Spelet fortsätter.
log-tarot-damage =
    Spelledaren ändrade skadan för **{ $character }** { $before ->
        [none] till { $damage }
       *[other] från { $before } till { $damage }
    }{ $reopened ->
        [yes] . Ingen har alltså vunnit, och spelet fortsätter med nya händer.
       *[no] .
    }
log-tarot-hand_over = **{ $character }** spelas nu av sin egen spelare.
log-tarot-concede =
    { $by_gm ->
        [yes] Spelledaren ger upp åt **{ $character }**, men … { $but }
       *[no] **{ $character }** ger upp, men … { $but }
    }
log-tarot-leave = **{ $character }** { $why }.
log-tarot-deleted = En rollperson raderades och har därför lämnat konflikten.
log-tarot-win = **{ $character }** vann konflikten. Avsikt: { $intent }
log-tarot-no_winner = Ingen vann konflikten.
log-tarot-accept =
    { $deadline ->
        [yes] Tiden gick ut, så **{ $character }** godtar förlusten.
       *[no]
            { $by_gm ->
                [yes] Spelledaren går vidare, så **{ $character }** godtar förlusten.
               *[no] **{ $character }** godtar förlusten.
            }
    }
log-tarot-raise =
    { $by_gm ->
        [yes] Spelledaren höjer oddsen åt **{ $character }**
       *[no] **{ $character }** höjer oddsen
    }{ $lethal ->
        [yes] , **till döden** (låsta rutor: { $locked }). Ny avsikt: { $intent }
       *[no] { " " }(låsta rutor: { $locked }). Ny avsikt: { $intent }
    }
log-tarot-end =
    { $channel_gone ->
        [yes] Konflikten försvann med sin kanal, och skadan stryks.
       *[no] Konflikten avslutas, och skadan stryks.
    }

## Refusals

error-conflict-none-here = Ingen konflikt pågår i den här kanalen. Öppna en med `/konflikt starta`.
error-conflict-already-here = Den här kanalen har redan en konflikt. Se den med `/konflikt status`, eller starta din i en tråd.
error-conflict-elsewhere = **{ $name }** är redan i en konflikt, i { $channel }. Spela klart eller lämna den först.
    .offer = Lämna den konflikten
error-conflict-over = Den konflikten är slut. `/konflikt status` visar vad som pågår nu.
error-conflict-begun = Konflikten har redan börjat. Tryck på **Min hand** om du är med.
error-conflict-not-begun = Konflikten har inte börjat. Tryck på **Börja** när alla har gått med, eller på **Lämna** för att dra dig ur.
error-conflict-closed = När oddsen har höjts fortsätter bara vinnarna och de som höjde, på samma sidor som förut. Vänta på nästa konflikt.
error-conflict-full = En konflikt rymmer { $limit } aktörer. Någon måste lämna den innan fler kan gå med.
error-conflict-one-side = En konflikt kräver två sidor. Låt en motståndare **Gå med** först.
error-conflict-not-in = Du är inte med i den här konflikten. Du kan **Gå med** i en innan den börjar.
error-conflict-no-seat = Du är inte med i någon konflikt. Tryck på **Gå med** i en som inte har börjat, eller öppna en i en kanal med `/konflikt starta`.
error-conflict-character-not-in = **{ $name }** är inte i någon konflikt. `/konflikt status` visar vilka som är det.
error-conflict-which-actor = Du spelar flera aktörer här: { $names }. Ange en i alternativet `rollperson`.
error-conflict-not-your-hand = Den handen är inte din. **Min hand** visar din egen.
error-conflict-hand-is-gone = Du har inte längre den här handen. Aktören har tagits ur konflikten, eller lämnats över till sin spelare. `/konflikt status` visar hur det går.
error-conflict-hand-is-held = Någon annan anmälde **{ $name }** och har handen. Du kan ta över den, med korten.
    .offer = Ta över
error-conflict-handed-over = **{ $name }** är redan hos sin egen spelare, som kan trycka på **Min hand**.
error-conflict-face-up = Testen är uppvända, så **{ $name }** kan inte ge upp förrän rundan är avgjord. Tryck på **Min hand** för att se vems tur det är.
error-conflict-delete-face-up = Testen är uppvända, så **{ $name }** kan inte raderas förrän rundan är avgjord. Spela klart den först, eller fråga SL.
error-conflict-tests-are-up = Testen är uppvända, så ditt spel ligger fast. Nu kan bara extra kort läggas till.
    .offer = Min hand
error-conflict-not-your-turn = **{ $name }** står inte på tur att lägga kort. **Min hand** visar vem som gör det.
error-conflict-round-over = Den rundan är över för din del, så ingenting ändrades.
    .offer = Min hand
error-conflict-choice-gone = Det valet finns inte längre. Välj igen ur handen som den ser ut nu.
    .offer = Min hand
error-conflict-actor-out = **{ $name }** är utslagen eller har gett upp, och deltar inte i fler rundor. `/konflikt status` visar hur det går.
error-conflict-winner-waits = **{ $name }** har vunnit, och stannar tills { $names } har valt att godta eller höja. En spelledare kan gå vidare med `/konflikt tvinga`.
error-conflict-force-play =
    { $count ->
        [0] Ingen har låst sitt val i runda { $round } än.
       *[other] Har låst sitt val i runda { $round }: { $ready }.
    } Spela Defensiv åt **{ $names }**, i stället för det som de håller på att välja? Det går inte att ångra.
    .offer = Tvinga fram rundan
error-conflict-force-bot = Bara boten är kvar och spelar, åt **{ $names }**. Låta den spela vidare från runda { $round }? Det går inte att ångra.
    .offer = Spela vidare
error-conflict-call-off =
    { $phase_id ->
        [fighting] Blåsa av konflikten med **{ $names }** i runda { $round }? Ingen vinner, och händer och skada försvinner för gott.
       *[other] Blåsa av konflikten med **{ $names }** innan den börjar? Den går inte att öppna igen.
    }
    .offer = Blås av
error-conflict-let-stand = Segern för **{ $winners }** står fast. Avsluta här, så att **{ $names }** inte kan höja oddsen?
    .offer = Avsluta
error-conflict-accept = Godta förlusten för **{ $names }**? Sedan går det inte att höja oddsen.
    .offer = Godta förlusten
error-conflict-take-out = Ta **{ $name }** ur konflikten för gott?{ $then ->
        [won] { " " }Segern går till **{ $winners }**.
        [over] { " " }Då är konflikten slut.
       *[none] { "" }
    }
    .offer = Ta ur konflikten
error-conflict-concede = Ge upp med **{ $name }** i runda { $round }? Det går inte att ångra, och inte att höja oddsen efteråt.{ $then ->
        [won] { " " }Segern går till **{ $winners }**.
        [over] { " " }Då är konflikten slut.
       *[none] { "" }
    }
    .offer = Ge upp
error-conflict-delete = **{ $name }** är i en konflikt. `/ångra` kan ge tillbaka rollpersonen, men inte platsen i konflikten. Radera ändå?{ $then ->
        [won] { " " }Segern går till **{ $winners }**.
        [over] { " " }Då är konflikten slut.
       *[none] { "" }
    }
    .offer = Radera
error-conflict-correct =
    Ändra skadan på **{ $name }** från { $before } till { $damage }? { $loss ->
        [hand] Då blir aktören utslagen, och handen försvinner för gott.
        [tests] De öppna testen lämnas då tillbaka, och runda { $round } börjar om.
        [raises] Då gäller inte utgången längre, och höjningarna stryks.
       *[temporary] Då försvinner de temporära korten för gott.
    }
    .offer = Ändra skadan
error-conflict-force-lay = **{ $names }** står på tur att lägga extra kort i runda { $round }. Gå vidare utan kort? Det går inte att ångra.
    .offer = Lägg inga
error-conflict-force-accept = Godta förlusten åt **{ $names }**? Då går det inte längre att höja oddsen, och bordet får veta att det var du.
    .offer = Godta åt dem
error-conflict-concede-for = **{ $name }** spelas av någon annan. Ge upp åt dem? Bordet får veta att det var du.
    .offer = Ge upp åt dem
error-conflict-raise-for = **{ $name }** spelas av någon annan. Höja oddsen åt dem? Bordet får veta att det var du.
    .offer = Höj åt dem
error-conflict-moved-on = Spelet har gått vidare sedan jag frågade, så ingenting gjordes. `/konflikt status` visar vem bordet väntar på.
error-conflict-not-narrator = Runda { $round } beskrivs av **{ $names }**. Hjälp gärna till med idéer i kanalen.
error-conflict-too-late-to-narrate = Det är för sent att beskriva runda { $round } här. Tryck på **Beskriv** på en nyare runda, eller berätta i kanalen.
error-conflict-concede-to-leave = **{ $name }** är mitt i striden, och vägen ut är att ge upp.
    .offer = Ge upp
error-conflict-not-yours-to-cancel = Bara en spelledare eller den som öppnade konflikten kan avbryta den. Du kan **Lämna** den i stället.
error-conflict-nothing-stated = Det är tomt. Säg det med några ord.
error-conflict-bad-deadline = Jag kan inte använda ”{ $typed }” som tidsgräns. Ange 1 minut till { $days } dygn, till exempel `5m`, `8h` eller `2d`.
error-conflict-not-paused = Spelet är redan igång igen. Tryck på **Min hand** för att välja.
error-conflict-not-a-loser = Bara den som just har förlorat en konflikt kan godta eller höja. `/konflikt status` visar vem bordet väntar på.
error-conflict-answered = **{ $name }** har redan svarat. `/konflikt status` visar vad som händer nu.
error-conflict-conceded = **{ $name }** gav upp, och kan därför inte höja oddsen. Avsikten gäller, med sitt ”men …”.
error-conflict-lethal = I en strid till döden kan oddsen inte höjas. Den kan bara utkämpas eller ges upp.
error-conflict-last-box = En höjning till skulle låsa den femte rutan för **{ $name }**, och inte lämna några kort att spela. Bara **Godta** återstår.
