## A GM who acts for a player

deed-push = Pressa
deed-advantage = Fördel när slaget pressas
deed-stand = Låt slaget stå
deed-pay = Ta
deed-give = Ge bort en framgång
deed-roll = Slå
deed-dodge = { reaction-dodge }
deed-parry = { reaction-parry }
deed-take = Ta smällen
deed-strike = Slå till
deed-recover = Använd framgångarna
vaesen-deed =
    { $deed }{ $what ->
        [none] { "" }
       *[other] : { $what }
    }{ $broken ->
        [yes] { " " }→ { vaesen-broken }
       *[no] { "" }
    }
vaesen-stood-in =
    { $name ->
        [none] { $gm } agerar som SL för { $player }.
       *[other] { $gm } agerar som SL för **{ $name }**.
    } { vaesen-deed }.
error-for-player =
    { $name ->
        [none] Det är { $player } som avgör det.
       *[other] Det avgör { $player }, som spelar **{ $name }**.
    } Vill du göra det här i deras ställe? Bordet får veta det.
    > { vaesen-deed }
    .offer = Gör det åt dem

## Harm

vaesen-harm =
    { $kind_id ->
        [physical] { $amount } fysisk skada
       *[mental] { $amount } mental skada
    }
vaesen-hurt = { $player }: **{ $name }** tar **{ vaesen-harm }**. Välj tillstånden.
    .notification = { $name } tar skada. Välj tillstånden.
    .spare = SL: ta tillbaka
    .taken-back = Skadan på **{ $name }** har tagits tillbaka.
    .menu = Dela ut skada
log-vaesen-harm = **{ $character }** tar { vaesen-harm }
    .toughness = tålighet { $was } → { $now }
    .step = nu på **{ $step }**
    .trackless = inget skadespår att kryssa i. Ge det ett med `/vaesen skadespår`.
    .nothing = redan Bruten, så det ändrar inget
log-vaesen-harm-waits = **{ $character }** får { vaesen-harm } och ska välja tillstånd.
log-vaesen-spared = SL tar tillbaka { vaesen-harm } på **{ $character }**.
log-vaesen-dropped =
    { $creature ->
        [yes] **{ $character }** tål inte mer. SL säger vad det innebär.
       *[no] **{ $character }** faller, **Bruten**.
    }
log-vaesen-clock =
    { $left ->
        [0] Tiden är ute för **{ $character }**: **{ $injury }** är dödlig. SL säger vad som händer.
       *[other] Rundor kvar att vårda **{ $injury }** hos **{ $character }**: { $left }.
    }
error-harm-amount = Skadan kan inte vara { $amount }. Ange ett tal från 1 till { $limit }.
error-harm-unplaced = **{ $name }** har skada vars tillstånd inte är valda. Välj dem före nästa slag.
    .offer = Visa skadan
error-harm-changed = { error-vaesen-choices-changed }
    .offer = { error-harm-unplaced.offer }
error-harm-settled = Den skadan är redan avgjord, så inget gjordes. SL kan ta tillbaka den med `/ångra`.

## Fear

debt-fear = Det betalar för skräckslaget.
vaesen-fear = Skräck { $fear }
    .needs = Det krävs { vaesen-successes }. Varje som fattas ger en poäng mental skada.
    .companions = Följeslagare: { $count }
    .present = På plats:
    .alone = Ingen har följeslagare här.
    .at-risk =
        { $broken ->
            [yes] **Om det står fast: { $harm } mental skada, som gör dig Bruten, och skräck.**
           *[no] **Om det står fast: { $harm } mental skada, och skräck.**
        }
log-vaesen-terrified =
    { $rounds ->
        [one] **{ $character }** är **skräckslagen** i 1 runda.
       *[other] **{ $character }** är **skräckslagen** i { $rounds } rundor.
    }
    .how = Säg om du flyr, stelnar, svimmar eller anfaller.

## Attacks

reaction-dodge = Ducka
reaction-parry = Parera
roll-purpose-fear = Skräck
roll-purpose-attack = Anfall
roll-purpose-dodge = { reaction-dodge }
roll-purpose-parry = { reaction-parry }
roll-purpose-armour = Rustning
blow-effect-swap = Byt kort
blow-effect-mental = Gör skadan mental
blow-effect-narrated = Något som berättas
vaesen-aim = **{ $name }** anfaller · { $weapon }
    .about = { $skill }, skada { $damage }
    .for = Du anfaller åt { $player }, och bordet får veta det.
    .weapon = Vapen
    .whom = Välj ett mål för att slå.
    .others = Någon annan
vaesen-attack = **{ $name }** anfaller **{ $target }** · { $weapon }
    .notification = { $name } anfaller { $target }.
    .unarmed = Obeväpnad
    .miss =
        { $reaction ->
            [dodge] Duckat
            [parry] Parerat
           *[none] Miss
        }
    .coming = På väg att träffa
    .void = Slaget träffar aldrig
    .hit = Träff
    .extras = Träff · { $count } extra att använda
    .harm = { $harm } skada
    .damage =
        { $more ->
            [0] Skada { $sum }
           *[other] Skada { $weapon } + { $more } extra = { $sum }
        }
    .armour = Rustningen stoppar { $stopped }
    .answer =
        { $react ->
            [yes] **{ $target }** kan ducka, parera eller ta smällen.
           *[no] Slaget träffar när **{ $target }** tar smällen.
        }
    .spend = Varje extra framgång ger 1 skada, om inte { $name } köper något annat.
    .effects = Köp något annat
    .volley = **{ $count } anfall**
log-vaesen-strike = **{ $character }** träffar **{ $opponent }**
error-attack-self = **{ $name }** kan inte stå på båda sidor i ett anfall. Ange någon annan.
error-attack-options = Ett anfall är öppet, och en framgång träffar. Utelämna svårighet, risk och synlighet, och använd `bonus`.
error-attack-nobody = Här finns ingen för **{ $name }** att anfalla. Be SL att föra in någon.
error-attack-changed = Anfallet har gått vidare sedan det visades, så inget gjordes.
    .offer = Visa anfallet
error-push-blow-landed = Smällen är redan tagen, så det är för sent att pressa.
error-push-not-needed = Anfallet är redan stoppat, så du vinner inget på att pressa.
error-vaesen-breaks =
    { $kind_id ->
        [physical] **{ $name }** har alla tre fysiska tillstånd.
       *[mental] **{ $name }** har alla tre mentala tillstånd.
    } Ett till betyder **Bruten**, med en kritisk skada. Bara SL kan ångra det. Vill du fortsätta?
    .offer = Ja, Bruten

## Vila och återhämtning

error-rest-leaves-broken = Ingen har något tillstånd att läka. **{ $name }** är Bruten, och det går inte över av en kort vila: utelämna `tillstånd`, eller använd `/vaesen vårda`.
error-recovery-is-final = **{ $name }** får ett enda slag för: { $injuries }. En defekt som det inte tar bort blir bestående, och en insikt som det inte bevarar går förlorad. Bara SL kan ångra det.
    .offer = Slå för återhämtning
error-recovery-waits =
    { $kind_id ->
        [physical] Den fysiska återhämtningen för **{ $name }** har framgångar kvar att använda.
       *[mental] Den mentala återhämtningen för **{ $name }** har framgångar kvar att använda.
    } Använd dem först.
    .offer = Visa den återhämtningen
error-push-fear-passed = Skräckslaget är klarat, så du vinner inget på att pressa.
error-push-nobody-to-heal = Det finns inget kvar att läka, så du vinner inget på att pressa.
error-push-target-down = **{ $name }** har redan fallit, så du vinner inget på att pressa.
