## The sheet

vaesen-title = Vaesen
vaesen-sheet =
    .conditions = Tillstånd: { $conditions ->
            [none] inga
           *[other] **{ $conditions }**
        }
    .broken = Bruten: { $kinds ->
            [none] nej
           *[other] **{ $kinds }**
        }
    .advantage = Fördel: { $left ->
            [yes] oanvänd
           *[no] använd detta spelmöte
        }
    .fill-in = Fyll i Vaesen
    .edit = Ändra värden
    .roll = Slå för en färdighet
vaesen-glance =
    .well = Inga tillstånd
    .advantage-used = Fördel använd
    .injuries =
        { $count ->
            [one] 1 kritisk skada
           *[other] { $count } kritiska skador
        }
vaesen-form = Grundegenskaper och färdigheter
    .group = { $attribute } med färdigheter
vaesen-penalty = { $conditions } (−{ $count })
vaesen-injury = **{ $name }** ({ $mark }{ $roll ->
        [none] { "" }
       *[other] , T66 { $roll }
    })
vaesen-stand-in = Från en ersättningstabell. SL kan läsa in bokens med `/sl skador`.

## A roll

vaesen-bare-pool = **Tärningspöl**
vaesen-dice =
    { $dice ->
        [one] 1 tärning
       *[other] { $dice } tärningar
    }
vaesen-successes =
    { $successes ->
        [one] 1 framgång
       *[other] { $successes } framgångar
    }
vaesen-pool =
    { $floored ->
        [yes] → { vaesen-dice }, färre blir det aldrig
       *[no] = { vaesen-dice }
    }
vaesen-thrown =
    .before = { $dice } · { vaesen-successes }
    .pushed = { $dice } · pressat
vaesen-verdict =
    { $failed ->
        [yes] Misslyckat · { vaesen-successes }
       *[no] Lyckat · { vaesen-successes }
    }
vaesen-tally =
    .needed = { $count } krävs
    .received = { $count } från andra
    .extras = { $count } extra att använda
vaesen-chance =
    .success = Chans att lyckas om du pressar: { $chance }
    .more = Chans till fler framgångar om du pressar: { $chance }
    .lead = Chans att ta ledningen om du pressar: { $chance }
vaesen-at-risk =
    { $broken ->
        [yes] **Om misslyckandet står fast blir du Bruten.**
       *[no] **Om misslyckandet står fast kostar det ett tillstånd.**
    }
    .pushed = Om du pressar och ändå misslyckas blir du Bruten.
vaesen-rolled-by = slaget av { $user }
vaesen-erased = Det här har raderats på begäran av någon som deltog.
vaesen-owed =
    { $debt_id ->
        [danger] **Misslyckandet har sitt pris. Betala nedan.**
       *[out] **Ta ett tillstånd av valfri sort.**
    }
vaesen-may-receive = Tills du betalar kan någon med en extra framgång ge dig en.
vaesen-caring = vårdar **{ $patient }**
vaesen-unset = Grundegenskapen är 0. Fyll i bladet med `/vaesen sätt`.
vaesen-on-paper = Att pressa kostar ett tillstånd. Pölen har inget blad, så kryssa det själv.
vaesen-secret =
    { $visibility_id ->
        [blind] **{ $name }** slår ett blint slag, som bara SL kan se.
       *[gm] **{ $name }** slår ett dolt slag.
    }
    .label = dolt
    .nameless = Ett dolt slag slås.
vaesen-button =
    .push = Pressa: { $harm }
    .push-bare = Pressa
    .advantage = Fördel +{ $dice }
    .accept = Godta
    .stand = Stanna
    .take = Ta: { $harm }
    .outs = SL, om berättelsen annars kör fast:
    .heal = SL: läk med en extra framgång
    .view = Visa
    .give = Ge bort en framgång
    .roll = Slå
    .roll-advantage = Slå med Fördel
    .help = Hjälp till
    .refuse = SL: neka en medhjälpare
    .cancel = Avbryt
    .close = Avsluta
    .other-skill = Svara med en annan färdighet
    .more = Mer
    .gm = SL
vaesen-with-advantage = Pressa med Fördel, för { $dice } tärningar till:
vaesen-draft = Välj de talanger och föremål som räknas, om några, och slå.

## The GM's call

vaesen-call =
    .difficulty = Svårighet: { $difficulty }
    .risk = **{ $risk }.**
    .stakes = Om det misslyckas: { $stakes }
    .helpers = Hjälper till (+{ $count }): **{ $names }**
    .rollers = Har slagit:
    .help = Medhjälpare trycker först: deras tärningar går till den som slår först.
    .each = Var och en slår för sig. En extra framgång kan ges till någon som misslyckats.
    .closed = SL har avslutat det här slaget.
    .awaited = Ska slå:
    .missing = Slog inte:
    .due = Tidsgräns: { $when }
    .overdue = Tiden är ute. SL kan slå för dem som saknas.
    .ended = Det här slaget är avslutat.
vaesen-whom = Vem slår du för?
    .told = Bordet får veta när du slår för en annan spelare.
    .button = Slå för { $name }

## Opposed rolls

vaesen-challenge = { $first } mot { $second }
    .waiting = Båda slår när du svarar.
    .gm = SL avgör vad SLP:n slår, och sedan slår båda.
    .notification = { $name } utmanar { $opponent }.
vaesen-contest =
    { $final ->
        [yes] { $name } vinner med { $score }
       *[no] { $name } leder med { $score }
    }
    .pool = Motståndet
    .tied = Lika { $score }
    .waiting = Avgjort när varje spelare har pressat eller stannat.
    .tie = Varken lyckat eller misslyckat.
    .compromise = Kom överens om en kompromiss: båda får något, men till ett pris.

## Injury tables

vaesen-tables = Kritiska skador
    .own = **{ $kind }:** er egen tabell. Rader: { $rows }, från ”{ $first }” till ”{ $last }”.
    .stand-in = **{ $kind }:** ersättningstabellen.
    .stand-ins = Gå tillbaka till ersättningstabellerna

## The log

log-vaesen-roll = { $who }: { $dice } · { vaesen-successes }
    .hidden = { $who }: { vaesen-successes }
    .attack = anfall mot **{ $opponent }**
log-vaesen-npc-dice = Tärningarna för **{ $character }**: { $dice }
log-vaesen-push = { $who } pressar: { $dice } · { vaesen-successes }
log-vaesen-condition = **{ $character }** är nu **{ $condition }**.
log-vaesen-broken =
    { $kind_id ->
        [physical] **{ $character }** är fysiskt **Bruten** och får en kritisk skada.
       *[mental] **{ $character }** är mentalt **Bruten** och får en kritisk skada.
    }
log-vaesen-heal = **{ $character }** är { $what }.
    .injury = **{ $character }** är fri från den kritiska skadan **{ $injury }**.
    .each = inte längre { $harm }
    .refreshed = helt återställd
log-vaesen-pass = **{ $character }** ger en framgång till **{ $receiver }**.
log-vaesen-stand = **{ $character }** låter slaget stå.
log-vaesen-out = SL ger **{ $character }** en väg vidare: { $out }.
log-vaesen-call = SL begär ett slag för { $skill }
    .fear = SL begär ett skräckslag: Skräck { $fear }
log-vaesen-help =
    { $refused ->
        [yes] SL säger nej till hjälp från **{ $character }**.
       *[no] **{ $character }** hjälper till.
    }
log-vaesen-challenge = **{ $character }** utmanar **{ $opponent }** med { $skill }.
log-vaesen-cancel = Inga fler slag väntas för { $skill }.
log-vaesen-oppose = { $first } mot { $second } slutar { $score }.
log-vaesen-injuries =
    { $kinds ->
        [none] Ersättningstabellerna för skador används igen.
       *[other] Skadetabeller lästes in: { $kinds }.
    }
log-vaesen-set = **{ $character }** har nu { $values }.
log-vaesen-item =
    { $removed ->
        [yes] **{ $character }** har inte längre { $item }.
       *[no] **{ $character }** har nu { $item }.
    }

## Refusals

error-vaesen-unknown-skill = Ingen färdighet eller grundegenskap heter ”{ $typed }”. Välj en ur listan eller kontrollera stavningen.
error-unknown-condition = Inget tillstånd heter ”{ $typed }”. Välj ett ur listan medan du skriver.
error-unknown-item = Bladet har ingen talang eller utrustning som heter ”{ $typed }”. Lägg till den med `/vaesen föremål`.
error-values-unreadable = Jag kan inte läsa ”{ $typed }”, så inget ändrades. Ge varje namn ett heltal: `Fysik 3, Lönndom 2`.
error-values-twice = { $skill } har fått två värden, så inget ändrades. Behåll ett av dem.
error-too-many-items = Ett blad rymmer { $limit } talanger och föremål. Ta bort något med `/vaesen föremål`.
error-item-does-not-fit = **{ $item }** passar till { $skills }, inte { $skill }. Använd `bonus` om SL ändå tillåter det.
error-vaesen-pool-too-large = En pöl kan ha högst { $limit } tärningar. Sänk bonusen.
error-vaesen-advantage-used = **{ $name }** har använt sin Fördel. Den kommer tillbaka när det spelmötet är slut, så slå utan den.
error-vaesen-advantage-useless = Fördelen skulle inte ge det här slaget några tärningar. Pressa utan den.
error-condition-ticked = { $condition } är redan kryssat. Välj ett som är ledigt: { $free }.
error-already-broken =
    { $kind_id ->
        [physical] **{ $name }** är redan fysiskt Bruten och behöver vård: `/vaesen vårda`.
       *[mental] **{ $name }** är redan mentalt Bruten och behöver vård: `/vaesen vårda`.
    }
error-broken-cannot-act =
    { $kind ->
        [physical] **{ $name }** är fysiskt Bruten och kan varken slå eller hjälpa till. Hen kan prata korthugget, och krypa eller ropa på hjälp om SL tillåter.
        [mental] **{ $name }** är mentalt Bruten och kan varken slå eller hjälpa till. Hen kan röra sig och fly, men inte föra ett samtal.
       *[both] **{ $name }** är Bruten till både kropp och själ och kan varken slå eller hjälpa till. Hen kan inte samtala, men krypa eller skrika om SL tillåter.
    }
    En annan rollperson kan ge vård med `/vaesen vårda`.
error-broken-needs-care = Den som är Bruten läker inte av sig själv. Be en annan spelare om `/vaesen vårda`, eller SL om `/sl läk`.
error-not-suffering = **{ $name }** har inte det, så det finns inget att läka. `/blad visa` visar vad som är kryssat.
error-vaesen-nothing-to-heal = **{ $name }** har inga tillstånd och är inte Bruten. Ange namnet på en kritisk skada för att läka den.
error-nothing-to-push = **{ $name }** har inget slag att pressa. Slå ett med `/slå`.
error-push-twice = Slaget är redan pressat, och det går bara en gång. Resultatet står fast.
error-push-all-sixes = Alla tärningar är sexor, så det finns inget att slå om. Resultatet står fast.
error-push-too-late = Det har slagits ett nytt slag sedan dess. Bara det senaste kan pressas.
error-push-declined = Resultatet står redan fast, så det är för sent att pressa.
error-push-blind = Ett blint slag kan inte pressas. SL berättar vad som händer.
error-push-npc = SLP pressar inte. Resultatet står fast.
error-push-counter = En räknare kan inte pressas. Resultatet står fast.
error-push-rival-gone = Motståndaren har lämnat berättelsen, så det finns inget att pressa mot.
error-counter-roll-options = **{ $counter }** slås som så många tärningar. Utelämna föremål, medhjälpare, fördel och risk, och använd `bonus`.
error-broken-is-no-condition = Bruten är inte ett av tillstånden. Det kommer med det fjärde av en sort, eller av SL:s `/sl bruten`.
error-call-not-yours = SL har inte bett **{ $name }** om det här slaget. Be att få vara med, eller använd `/slå`.
error-call-overdue = Tiden för det slaget är ute. Fråga SL, som fortfarande kan slå för dig.
error-call-all-rolled = Det finns ingen kvar att slå för. Avsluta slaget.
error-push-wrong-price = Det här slaget kan inte pressas med det. Välj ett tillstånd av slagets sort: { $conditions }.
error-vaesen-choices-changed = Läget har ändrats sedan det där visades, så inget gjordes. Välj igen.
    .offer = Visa slaget
error-cost-unpaid = **{ $name }** har ett misslyckat slag vars pris inte är betalt. Gör upp det före nästa slag.
    .offer = { error-vaesen-choices-changed.offer }
error-cost-paid = Det slaget har inget kvar att betala. Spela vidare.
error-not-your-pool = Det är någon annans slag. Slå ett eget med `/pöl`.
error-roll-is-secret = Det är dolt för dig. Fråga SL vad du märker.
error-out-taken = Slaget har redan fått sin väg vidare: { $out }.
error-out-not-needed = Det gäller bara när en rollperson misslyckas eller får lika mot en SLP. Slaget står som det är.
error-no-extra-success = Slaget har ingen extra framgång kvar att använda.
error-success-not-needed = Ingen där har ett misslyckande som en framgång kan rädda. Behåll den, eller försök igen när de andra har slagit.
error-draft-rolled = Det slaget är redan gjort. Resultatet finns i kanalen.
error-call-closed = SL har avslutat det slaget. Be om ett nytt, eller använd `/slå`.
error-call-answered = Din rollperson har redan slagit för det här. Pressa det slaget för att försöka igen.
error-call-helped = Din rollperson hjälpte till med slaget och kan inte också slå det. Be SL om ett nytt.
error-vaesen-help-closed = Hjälp avgörs före det första slaget, och de som agerar samtidigt kan inte hjälpa varandra. Nu slår var och en för sig.
error-vaesen-help-refused = SL har avgjort att din rollperson inte kan hjälpa till här. Du kan fortfarande slå själv.
error-vaesen-help-full = { $limit } hjälper redan till, och fler får inte plats. Nu kan någon slå.
error-vaesen-oppose-self = **{ $name }** kan inte stå på båda sidor. Ange en annan motståndare eller ett antal tärningar.
error-npc-cannot-oppose = **{ $name }** kan inte göra motstånd just nu. Fråga SL vad som händer.
error-challenge-over = Den utmaningen är besvarad eller avbruten. Starta en ny med `/motstånd`.
error-challenge-changed = Färdigheten har bytts till { $skill }, så inget slogs. Tryck på **Slå** på utmaningen igen.
error-not-your-challenge = Det gäller andra. Be någon av dem, eller SL, att avbryta.
error-challenger-cannot-roll = **{ $name }** kan inte slå det slaget just nu. Försök senare, eller avbryt utmaningen.
error-care-not-needed =
    { $kind ->
        [none] **{ $name }** är inte Bruten. Tillstånd läks med `/tillstånd läk`, eller av en hel dags vård: lägg till `dag`.
       *[other] **{ $name }** är inte Bruten på det sättet. Utelämna `typ`.
    }
error-injuries-empty = Jag hittade ingen tabell i filen. Spara den som CSV, med rader som `fysisk; 11-16; Halt; Du går långsamt`.
error-injuries-too-long = Filen har fler än { $limit } rader. Behåll bara skadetabellerna i den.
error-injuries-no-kind = Rad { $row } säger inte om den är fysisk eller mental. Lägg till en kolumn för det, eller använd alternativet `typ`.
error-injuries-bad-sort = Rad { $row }: jag känner inte till sorten eller typen ”{ $typed }”. Skriv fysisk, mental, defekt eller insikt.
error-injuries-bad-text = Rad { $row } behöver ett namn på 1 till { $name } tecken och en effekt på högst { $effect }. Rätta den och ladda upp filen igen.
error-injuries-extra-cell = Rad { $row }: ”{ $typed }” står inte i någon kolumn jag känner till. Ge filen en rubrikrad, och sätt citattecken runt text med kommatecken.
error-injuries-bad-roll = Rad { $row }: ”{ $typed }” är inget T66-resultat eller intervall, som 11 eller 11-16. Om kalkylprogrammet gjorde det till ett datum, formatera kolumnen som text.
error-injuries-gap = Rad { $row }: här finns en lucka, utan något för slaget { $roll } ({ $kind }). Täck alla resultat från 11 till 66.
error-injuries-overlap = Rad { $row } överlappar rad { $other }: båda har { $roll }. Ge varje resultat en enda rad.
