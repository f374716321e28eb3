## Commands

cmd-d10-call = begär
    .about = SL: begär ett slag, som spelarna slår med ett tryck
    .skill = Färdigheten eller grundegenskapen att slå för
    .target = { cmd-d10-roll.target }
    .who = Vilka som ska slå, med komma. Annars vem som helst
    .deadline = Hur lång tid de har, som 10m eller 2d
    .advantages = { cmd-d10-roll.advantages }
    .disadvantage = { cmd-d10-roll.disadvantage }
cmd-d10-oppose = motstånd
    .about = Slå mot någon: högst summa vinner
    .skill = { cmd-d10-roll.skill }
    .opponent = Vem som slår mot dig
    .against = Vad du föreslår att hen slår för, om inte samma
    .advantages = { cmd-d10-roll.advantages }
    .disadvantage = { cmd-d10-roll.disadvantage }
    .boost = { cmd-d10-roll.boost }
    .second_boost = { cmd-d10-roll.second_boost }

## The form for a roll

d10-how = { $name } slår
    .for-another = Du slår åt { $name }
    .skill = Färdighet eller grundegenskap
    .at = Måltavla
    .extras = Något mer?
    .using = Stunts och aspekter som gäller
    .waive = Statuseffekter som inte gäller
d10-extra-advantage = Situationen ger en fördel
d10-extra-disadvantage = Situationen ger en nackdel
d10-extra-boost = Använd en skjuts
d10-extra-second-boost = Använd en skjuts till
d10-extra-second-attack = Anfall två gånger, med nackdel

## Calls

d10-call = Slå för { $skill }
    .target = Mål { $target }
    .roll = Slå
    .choose = Slå med…
    .close = SL: stäng
    .waiting = Väntar på { $names }
    .missing = Slog inte: { $names }
    .due = Tiden går ut { $when }.
    .time-up = Tiden är ute. Nu kan bara SL slå.
    .closed = Det här slaget är stängt.
    .whom = Vem slår du åt? Bordet får veta när du slår åt en spelare.
    .menu = Slå åt…
    .nobody = Ingen är kvar att slå.

## Opposed rolls and attacks

d10-contest =
    { $attack ->
        [yes] { $challenger } anfaller { $opponent }
       *[no] { $challenger } mot { $opponent }
    }
    .waiting =
        { $attack ->
            [yes] **{ $opponent }** kan svara med en färdighet.
           *[no] **{ $opponent }** ombeds slå för { $skill }.
        }
    .abandoned = Det förblev obesvarat: en av dem har lämnat bordet.
    .void = Det blir inget av det.
    .yielded =
        { $attack ->
            [yes] **{ $opponent }** tar emot anfallet.
           *[no] **{ $opponent }** ger sig.
        }
    .higher = **{ $name }** har högst summa, med { $margin }.
    .tie = **Lika.** SL avgör vad det leder till.
    .damage = Skada: { $amounts }
    .volley = **{ $count } anfall** · { $skill }
    .missed = Miss
    .striking = **{ $challenger }** gör skada på **{ $opponent }**.
d10-same-damage =
    { $damage ->
        [none] Samma skada
       *[other] Gör { $damage }
    }
error-d10-answer-for = Göra det här åt **{ $name }**, i spelarens ställe? Loggen visar vem som gjorde det.
    .offer = Gör det åt spelaren
d10-someone-gone = någon som är borta
d10-answer = Svara
d10-yield =
    { $attack ->
        [yes] Ta emot
       *[no] Ge dig
    }
d10-enter-damage = Skada
d10-damage-form = Skada på { $name }
    .label = Ett tal, eller tärningar
    .hint = 7, 1T10+2 eller 3k2
d10-down = **{ $name }** är fälld.

## The log

log-d10-call = SL begär ett slag för **{ $skill }**
log-d10-challenge =
    { $attack ->
        [yes] **{ $character }** anfaller **{ $opponent }**.
       *[no] **{ $character }** slår mot **{ $opponent }**.
    }
log-d10-contest = **{ $character }** svarar **{ $opponent }** med **{ $total }** mot { $against }.
log-d10-yield =
    { $attack ->
        [yes] **{ $character }** tar emot anfallet från **{ $opponent }**.
       *[no] **{ $character }** ger sig för **{ $opponent }**.
    }
log-d10-strike = **{ $character }** träffar **{ $opponent }** och gör **{ $damage }** i skada.

## Refusals

error-d10-nothing-to-roll = **{ $name }** har inga T10-värden att slå för än. Fyll i bladet här, eller med `/t10 ange`.
    .offer = { d10-fill-in }
error-d10-call-closed = Det slaget är stängt. `/t10 slå` slår på egen hand.
error-d10-call-overdue = Tiden för det slaget är ute. Fråga SL, som fortfarande kan slå åt dig.
error-d10-call-not-for =
    { $answered ->
        [yes] **{ $name }** har redan slagit det slaget.
       *[no] Det slaget gäller inte **{ $name }**.
    } `/t10 slå` slår på egen hand.
error-d10-call-lacks = **{ $name }** har ingen färdighet eller grundegenskap som heter ”{ $skill }”. Slå för något annat i stället, eller lägg till den på 0 med `/t10 färdighet`.
    .offer = Slå för något annat
error-d10-against-self = **{ $name }** kan inte vara sin egen motståndare. Ange någon annan.
error-d10-answered = Det är redan besvarat, och meddelandet visar hur. `/t10 motstånd` börjar om.
error-d10-yield-for = **{ $name }** är en annan spelares. Vill du avstå från svaret åt hen? Bordet får veta att det var du.
    .offer = Ja, åt hen
error-d10-no-hit = Det anfallet har ingen träff som saknar skada. `/t10 skada` drar av liv ändå.
error-d10-one-damage = Skadan är ett enda tal eller slag, som `7` eller `1T10+2`.
error-d10-ask-gm = Jag kan inte dra av det från **{ $name }**. Be SL trycka på **Skada**, så får hen veta varför.
error-d10-hit-open = En träff av **{ $name }** på **{ $who }** saknar fortfarande sin skada. Är det den?
    .hit = Ja, från den träffen
    .other = Nej, något annat
