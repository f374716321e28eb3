## The game's words

edge-plain = Vanligt slag
edge-advantage = Fördel
edge-disadvantage = Nackdel
d10-number-dice = Antalet tärningar
d10-number-keep = Antalet tärningar att behålla
d10-number-target = Målvärdet
d10-number-advantages = Antalet fördelar
d10-number-boosts = Antalet skjutsar
d10-number-maximum = Högsta liv
d10-number-life = Liv
d10-number-damage = Skadan
d10-number-healing = Läkningen
d10-number-metres = Höjden i meter
d10-number-minutes = Antalet minuter
d10-number-hours = Antalet timmar
d10-game = T10-spelet
d10-constitution = Konstitution
d10-common-statuses = Rädd, Illamående, Desorienterad
d10-list-attributes = Grundegenskaper
d10-list-skills = Färdigheter
d10-list-traits = Stunts och aspekter
d10-list-statuses = Statuseffekter
d10-entry-attribute = Grundegenskap
d10-entry-skill = Färdighet
d10-entry-stunt = Stunt
d10-entry-aspect = Aspekt
d10-entry-life = Liv
trait-kind-stunt = Stunt
trait-kind-aspect = Aspekt
edge-source-situation = Situation
edge-source-stunt = Stunt
edge-source-aspect = Aspekt
edge-source-boost = Skjuts
edge-source-status = Statuseffekt
edge-source-untrained = Otränad
edge-source-second-attack = Två anfall
life-state-conscious = Vid medvetande
life-state-unconscious = Medvetslös
life-state-dying = Döende
life-state-dead = Död
boost-reason-first-use = första gången med en färdighet
boost-reason-roll = använd till ett slag
boost-reason-help = hjälp
boost-reason-description = en levande beskrivning
boost-reason-gm = SL:s beslut

## Commands

cmd-d10 = t10
    .about = T10-spelet: slå och behåll
cmd-d10-roll = slå
    .about = Slå för en färdighet och behåll lika många tärningar som grundegenskapen
    .skill = Färdigheten att slå för, eller bara en grundegenskap
    .target = Summan att nå
    .advantages = Hur många fördelar situationen ger
    .disadvantage = Situationen ger en nackdel
    .boost = Använd en skjuts för en fördel
    .second_boost = Använd en till, så att en nackdel blir en fördel
cmd-d10-attack = anfall
    .about = Anfall en gång, eller två med nackdel
    .skill = Färdigheten att anfalla med
    .second = Anfall två gånger i rundan, båda med nackdel
    .target = { cmd-d10-roll.target }
    .advantages = { cmd-d10-roll.advantages }
    .disadvantage = { cmd-d10-roll.disadvantage }
    .boost = Använd en skjuts till första anfallet
    .second_boost = Använd en till, till andra anfallet om det blir två
    .at = Vem du anfaller. Hen får svara, och du anger skadan
cmd-d10-pool = pöl
    .about = Slå och behåll utan blad
    .dice = Hur många T10 du slår
    .keep = Hur många av de högsta du behåller
    .target = { cmd-d10-roll.target }
    .advantages = { cmd-d10-roll.advantages }
    .disadvantage = { cmd-d10-roll.disadvantage }
cmd-d10-set = ange
    .about = Fyll i en hel rollperson: på en rad, eller utan värden i ett formulär
    .values = Så här: Närstrid 2, Svärd 4 (Närstrid), Konstitution 3, Liv 12
cmd-d10-attribute = grundegenskap
    .about = Lägg till eller ändra en grundegenskap
    .name = Valfritt namn. Reglerna för liv använder Konstitution
    .value = Hur många tärningar dess färdigheter behåller
cmd-d10-skill = färdighet
    .about = Lägg till eller ändra en färdighet
    .name = Valfritt namn
    .value = Hur många tärningar den slår
    .attribute = Grundegenskapen som den hör till
cmd-d10-stunt = stunt
    .about = Spara en stunt att välja till slag
    .name = Vad den heter
    .disadvantage = Den ger en nackdel i stället för en fördel
cmd-d10-aspect = aspekt
    .about = Spara en aspekt att välja till slag
    .name = { cmd-d10-stunt.name }
    .disadvantage = { cmd-d10-stunt.disadvantage }
cmd-d10-status = status
    .about = Lägg till eller ta bort en statuseffekt, som ger nackdel av sig själv
    .name = Rädd, Illamående eller något annat
    .fits = Färdigheter eller grundegenskaper som den gäller, med komma. Annars alla
    .remove = Den är över
cmd-d10-remove = ta-bort
    .about = Ta bort en grundegenskap, färdighet, stunt, aspekt eller statuseffekt
    .name = Vad som ska bort från bladet
cmd-d10-help = hjälp
    .about = Hjälp en annan rollperson, som får en skjuts
    .ally = Vem som får hjälp
cmd-d10-boost = skjuts
    .about = SL: ge en skjuts, till exempel för en levande beskrivning
    .character = Vem som får den
    .amount = Hur många, om inte en
    .remove = Ta bort dem i stället
cmd-d10-life = liv
    .about = Ange en rollpersons liv
    .maximum = Liv som oskadd
    .current = Liv just nu
cmd-d10-damage = skada
    .about = Ta skada
    .amount = Hur mycket liv som går förlorat
cmd-d10-heal = läk
    .about = Få tillbaka liv, till exempel av en dryck eller en helare
    .amount = Hur mycket liv som kommer tillbaka
cmd-d10-fall = fall
    .about = Fall och ta 1T10/2 i skada för var tionde meter
    .metres = Hur långt
cmd-d10-time = tid
    .about = SL: låt minuter gå, då de döende förlorar liv
    .minutes = Minuter i berättelsen
    .character = Bara denna, i stället för alla döende
cmd-d10-stabilise = stabilisera
    .about = En helare hindrar en döende från att förlora mer liv
    .character = Vem som är döende, om inte din aktiva rollperson
cmd-d10-rest = vila
    .about = Vila och läk (1 + Konstitution) × läkarens modifikation
    .hours = Timmar av obruten vila, om inte 6
    .doctor = Läkarens modifikation, till exempel 2. Utan läkare är den 1
cmd-d10-state = läge
    .about = SL: gör någon medvetslös, vaken eller död
    .state = Hur det står till från och med nu
option-boost = skjuts
option-second_boost = andra_skjuts
option-second = andra_anfall
option-using = med
    .about = Stunts och aspekter som gäller, med komma
option-waive = bortse
    .about = Statuseffekter som inte gäller slaget, med komma
option-who = vilka
option-at = på
option-fits = gäller
option-ally = vem
option-amount = antal
option-maximum = högsta
option-current = nu
option-metres = meter
option-minutes = minuter
option-hours = timmar
option-doctor = läkare
option-state = läge

## Rolls

d10-pool = Slå { $dice }, behåll { $keep }
d10-total = { $what }: { $total }
d10-attack = Anfall { $number }
d10-verdict =
    { $met ->
        [yes] **Lyckat**, { $margin } mot { $target }
       *[no] **Missat**, { $margin } mot { $target }
    }
d10-botch = Fummel
    .told = **Fummel!** Något går illa.
d10-missed = SL: en miss kan också betyda att det hördes eller tog tid.
d10-attempt = Med { $edge_id ->
        [advantage] fördel
       *[disadvantage] nackdel
    }: { $dice }
    .other = Bortvalt försök ({ $total }): { $dice }
d10-sources = { $edge }: { $sources }
d10-more = { $count } till
d10-waived = Bortser från: { $statuses }
d10-terms = Slår { $skill } { $dice }, behåller { $attribute } { $keep }
    .bare = Slår och behåller { $attribute } { $keep }
d10-boosts =
    { $count ->
        [one] 1 skjuts
       *[other] { $count } skjutsar
    }
    .first-use = Första gången under spelmötet: +1 skjuts
    .spared = Skjutsen behövdes inte och sparas
    .held = Skjutsar kvar: { $count }
d10-reward = SL: skjuts för beskrivningen
    .short = SL: skjuts
d10-rewarded = Beskrivningen gav en skjuts.

## Life

d10-life = Liv **{ $life }**/{ $maximum }
d10-minutes-left =
    { $minutes ->
        [one] död om 1 minut
       *[other] död om { $minutes } minuter
    }
d10-stable = stabil
d10-fall-dice = { $count }T10: ({ $dice }) ÷ 2
d10-stabilise = Stabilisera
d10-minute = SL: en minut går
d10-adjust =
    .damage = T10: dra av liv
    .heal = T10: läk
d10-see-party = Tiden gick för fler än som får plats här. `/sällskap` visar alla.

## The sheet

d10-trait = { $name } ({ $kind }{ $disadvantage ->
        [yes] , nackdel
       *[no] { "" }
    })
d10-status = Statuseffekt **{ $name }**: nackdel på { $fits }
d10-every-roll = alla slag
d10-on-later-pages = Alla står på bladets senare sidor.
d10-fill-in = Fyll i T10
d10-edit = Ändra T10
d10-all-skills = Alla T10-färdigheter
d10-menu = Slå för en T10-färdighet
    .boost = Slå med en skjuts
    .part =
        { $boost ->
            [yes] Med skjuts: { $span }
           *[no] { $span }
        }
d10-form =
    { $whole ->
        [yes] T10: { $name }
       *[no] Lägg till eller ändra: { $name }
    }
d10-form-attributes = Grundegenskaper
    .hint = Närstrid 2, Konstitution 3
d10-form-skills = Färdigheter, var och en med grundegenskap
    .hint = Svärd 4 (Närstrid)
d10-form-life = Högsta liv
    .hint = 12, eller 9/12 som skadad
d10-form-stunts = Stunts, en per rad
    .hint = Fint
d10-form-aspects = Aspekter, en per rad
    .hint = (-) betyder nackdel: Hetlevrad (-)

## The log

log-d10-roll = **{ $character }** slog för { $what }: **{ $total }**
    .pool = { $what }: **{ $total }**
log-d10-set = T10-bladet för **{ $character }** är sparat.
log-d10-attribute = **{ $character }** har grundegenskapen **{ $name } { $value }**.
log-d10-skill = **{ $character }** har färdigheten **{ $name } { $value }** ({ $attribute }).
log-d10-trait =
    { $disadvantage ->
        [yes] { $kind } för **{ $character }**: **{ $name }**, en nackdel när den väljs till ett slag.
       *[no] { $kind } för **{ $character }**: **{ $name }**, en fördel när den väljs till ett slag.
    }
log-d10-status = **{ $character }** har statuseffekten **{ $name }**: nackdel på { $fits }.
log-d10-remove = **{ $character }** har inte längre **{ $name }**.
log-d10-boost = Skjutsar för **{ $character }**: { $before } → **{ $boosts }** ({ $reason })
    .at-once = **{ $character }** får en skjuts för en färdighets första användning, och lägger den på det slaget.
    .full = **{ $character }** får ingen skjuts, eftersom ingen kan ha fler än { $boosts }.
d10-was = förut { $old }
d10-removed = { $entry } togs bort
d10-by = Av { $user }
    .rolled = Slaget av { $user }
log-d10-heal = **{ $character }** läker **{ $healed }**.
log-d10-help = **{ $character }** hjälper **{ $ally }**, som får en skjuts.
log-d10-life = Livspoängen för **{ $character }** är angivna.
log-d10-state =
    { $state_id ->
        [conscious] **{ $character }** är vaken.
        [unconscious] **{ $character }** är medvetslös.
        [dying] **{ $character }** förlorar liv.
       *[dead] **{ $character }** har dött.
    }
log-d10-damage = **{ $character }** tar **{ $damage }** i skada.
log-d10-fall =
    { $damage ->
        [0] **{ $character }** faller { $metres } m utan att skadas. Varje hela 10 m gör 1T10/2, avrundat nedåt.
       *[other] **{ $character }** faller { $metres } m och tar **{ $damage }** i skada.
    }
log-d10-time =
    { $minutes ->
        [one] En minut går för **{ $character }**.
       *[other] { $minutes } minuter går för **{ $character }**.
    }
log-d10-stabilise = **{ $character }** är stabiliserad och förlorar inte mer liv.
log-d10-rest =
    { $doctor ->
        [1] **{ $character }** vilar i { $hours } timmar och läker **{ $healed }**.
       *[other] **{ $character }** vilar i { $hours } timmar med läkarvård (×{ $doctor }) och läker **{ $healed }**.
    }

## Refusals

d10-who = { $who ->
        [none] Den rollpersonen
       *[other] **{ $who }**
    }
d10-sheet-of = { $who ->
        [none] T10-bladet
       *[other] T10-bladet för **{ $who }**
    }
error-d10-unknown = { d10-sheet-of } har inget ”{ $typed }” under { $where }. Välj ur listan medan du skriver, eller lägg till det med `/t10 { $where_id ->
        [attributes] grundegenskap
        [traits] stunt
        [statuses] status
       *[skills] färdighet
    }`.
error-d10-no-skills = **{ $name }** har inga T10-färdigheter än, så det går inte att slå för ”{ $typed }”. Fyll i bladet här, eller med `/t10 färdighet`.
    .offer = { d10-fill-in }
error-d10-not-on-sheet = { d10-sheet-of } har inget som heter ”{ $typed }”. Välj ur listan medan du skriver.
error-d10-fits-nothing = ”{ $typed }” är varken färdighet eller grundegenskap på { d10-sheet-of }. Välj ur listan, eller hoppa över `gäller` för alla slag.
error-d10-attribute-missing = **{ $skill }** behöver grundegenskapen **{ $attribute }**, som saknas på { d10-sheet-of }. Lägg till den också, till exempel med `/t10 grundegenskap`.
error-d10-attribute-in-use = **{ $skill }** hör till **{ $attribute }**. Ta bort färdigheten först, eller ge den en annan grundegenskap.
error-d10-skill-needs-attribute = Färdigheten **{ $skill }** behöver sin grundegenskap inom parentes, så här: Svärd 4 (Närstrid).
error-d10-keeps-nothing = **{ $attribute }** är 0 på { d10-sheet-of }, så **{ $skill }** skulle inte behålla någon tärning. Höj värdet med `/t10 grundegenskap`.
error-d10-list-full = { d10-sheet-of } har plats för { $limit } under { $where }. Gör plats med `/t10 ta-bort`.
error-d10-unreadable = Jag kunde inte läsa ”{ $typed }”. Använd heltal och komma, så här: `Närstrid 2, Svärd 4 (Närstrid), Liv 12, Stunt: Fint`.
error-d10-run-together = I ”{ $typed }” ser jag inte var namnet slutar och ett värde börjar. Sätt ett komma emellan, eller spara namnet med `/t10 stunt` eller `/t10 aspekt`.
error-d10-title-or-name = ”{ $typed }” ser ut som en rubrik som har flutit ihop med det första namnet. Stryk rubriken, eller lägg till grundegenskapen med `/t10 grundegenskap`.
error-d10-short-for-several = ”{ $typed }” kan stå för { $names }. Skriv ut det.
error-d10-unhurt = { d10-who } är oskadd. `/t10 liv` höjer högsta liv.
error-d10-entered-twice = **{ $name }** står med två gånger. Ange det en gång.
error-d10-too-few-boosts =
    { $held ->
        [0] { d10-who } har ingen skjuts att använda. Hjälp, en levande beskrivning eller första gången med en färdighet under spelmötet ger en.
       *[other] Det är fler skjutsar än de { $held } på { d10-sheet-of }. Använd färre.
    }
error-d10-no-second-attack = Ett andra anfall kostar en nackdel, och slaget har redan sin enda: **{ $cause }**. Anfall en gång.
error-d10-help-self = **{ $name }** kan inte hjälpa sig själv. Ange någon annan.
error-d10-already-rewarded = Den beskrivningen har redan fått sin skjuts. `/t10 skjuts` ger fler.
error-d10-no-life = { d10-sheet-of } anger inget liv än. Ange det med `/t10 liv`.
error-d10-no-constitution = Död och läkning styrs av grundegenskapen **Konstitution**, så { d10-sheet-of } behöver den. Ange den med `/t10 grundegenskap`.
d10-go-on =
    { $gm ->
        [yes] Vill du fortsätta?
       *[no] Bara SL kan ångra det. Vill du fortsätta?
    }
    .offer = Ja, fortsätt
error-d10-death =
    { $life ->
        [none] Det dödar **{ $who }**.
       *[other] Det dödar **{ $who }**, vid { $life } i liv.
    } { d10-go-on }
    .offer = { d10-go-on.offer }
error-d10-deadly-blow = { $amount } i skada kan döda **{ $who }**. Bara SL kan ångra det. Vill du fortsätta?
    .offer = { d10-go-on.offer }
error-d10-deadly-fall = Ett fall på { $metres } m kan döda **{ $who }**, som har { $life } i liv. { d10-go-on }
    .offer = { d10-go-on.offer }
error-d10-deadly-time =
    { $minutes ->
        [one] En minut till
       *[other] En väntan på { $minutes } minuter
    } dödar **{ $who }**. Vill du fortsätta?
    .offer = { d10-go-on.offer }
error-d10-risk-moved-on = **{ $who }** har nu { $life } i liv, så frågan gäller inte längre. Kör kommandot igen.
error-d10-dead = { d10-who } är död. Bara SL kan ändra på det, med `/t10 liv`, `/t10 läge` eller `/ångra`.
error-d10-unconscious =
    { $state_id ->
        [dying] { d10-who } är medvetslös och döende, och kan inte agera. En helare stoppar förlusten med `/t10 stabilisera`.
       *[unconscious] { d10-who } är medvetslös och kan inte agera, förrän `/t10 vila` ger mer än 0 i liv eller SL säger till.
    }
error-d10-not-dying = { d10-who } är inte döende, så inget behöver ändras. `/sällskap` visar hur alla mår.
error-d10-nobody-dying = Ingen är döende, så minuterna ändrar inget. Använd `/t10 vila` för läkning.
error-d10-life-moved-on = Livet för **{ $who }** har ändrats till { $life } sedan det meddelandet. Använd det senaste, eller `/t10 tid`.
error-d10-rest-while-dying = { d10-who } är döende och läker inte av vila. Låt först en helare hjälpa till, med `/t10 stabilisera`.
error-d10-rest-too-short = En vila på { $hours } tim läker inget. Det krävs minst { $least } timmar i sträck.
error-d10-bad-doctor = Läkarens modifikation måste vara ett tal från 0 till { $limit }. Hoppa över den om ingen läkare finns.
error-d10-state-against-life = ”{ $state }” går inte ihop med { $life } i liv på { d10-sheet-of }. Ändra livet också; `/t10 liv` anger det.
