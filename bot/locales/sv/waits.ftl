## What the table waits for, after a name

wait-vaesen-answer = svara på anfallet
wait-vaesen-strike = slå till
wait-vaesen-harm = välj tillstånd
    .ping =
        { $opponent ->
            [none] { $name } tar skada. Välj tillstånden ovan.
           *[other] { $opponent } har träffat { $name }. Välj tillstånden på anfallet ovan.
        }
wait-vaesen-accept = pressa eller godta ett misslyckande
wait-vaesen-pay = betala för ett misslyckande
wait-vaesen-blind-cost = priset för ett blint slag, som stryks om du inte tar ut det via **Visa**
wait-vaesen-stand = pressa eller stanna
wait-vaesen-oppose = svara på utmaningen
wait-vaesen-recover = välj vad som läker
wait-vaesen-call = slå det begärda slaget
    .overdue = Tiden för **{ $skill }** är ute. Slå för dem som saknas där slaget begärdes, eller avsluta det. Slog inte: { $names }
wait-d10-call = slå det begärda slaget
    .overdue = Tiden är ute för **{ $skill }**, utan slag från { $names }. Tryck på **Slå** för att slå åt dem, eller stäng slaget.
wait-d10-oppose = svara på utmaningen
wait-d10-defend = svara på anfallet
wait-d10-damage = ange skadan
wait-tarot-play = lås ett drag
wait-tarot-verdict = godta eller höj
wait-facedown-answer = svara på frågan
wait-fight-turn = agera
wait-reminder = Tiden är ute { $when }, och då går spelet vidare med standardvalet.
    .notification = Bordet väntar på dig.
log-wait-timeout = Tiden tog slut för **{ $character }** ({ $step }), och spelet går vidare.

## Endings

error-waits =
    { $ending ->
        [turn] Den här turen har ett anfall som inte är avgjort. **Gör upp** duckar eller parerar utan att pressa, och lägger extra framgångar på skada.
        [fight] Avsluta striden? Det här är fortfarande öppet. **Gör upp** duckar eller parerar, pressar inte, tar de första lediga tillstånden och stänger begärda slag.
        [session] Avsluta spelmötet? Det här är fortfarande öppet. **Gör upp** duckar eller parerar, pressar inte, tar de första lediga tillstånden och stänger begärda slag.
        [care] En patient har skada som fortfarande är öppen. **Gör upp** tar de första lediga tillstånden, och sedan slås vården.
       *[rest] Vila nu? Det här är fortfarande öppet, och vilan avslutar det. **Gör upp** duckar eller parerar, pressar inte, tar de första lediga tillstånden och stänger begärda slag och utmaningar.
    }
    .settle = Gör upp och gå vidare
    .call-off = Avbryt anfallen och gå vidare
    .leave = Lämna öppet och gå vidare
reports-more = De övriga står i `/logg visa`.
error-attack-open = Ett anfall är fortfarande öppet. Spela klart det först, eller be SL att göra det här och avbryta anfallet.
error-lapsed = Det är över: ni har vilat sedan dess, eller så är striden eller spelmötet slut.
error-attacker-fell = **{ $name }** har fallit, så slaget träffar aldrig.
log-attack-call-off = Anfallet mellan **{ $character }** och **{ $opponent }** avbryts.

## Calls

call-reminder = **{ $skill }** väntar fortfarande på ett slag från { $names }. Tiden går ut { $when }.
    .notification = { $skill } väntar fortfarande på ditt slag.
call-time-up = Tiden för { $skill } är ute.
