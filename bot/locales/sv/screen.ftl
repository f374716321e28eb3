## The GM's screen, and a player's More

party-more = Mer
party-gm = SL
screen = Spelledarskärm
    .nothing = Bordet väntar inte på någon.
    .waiting = Bordet väntar på:
    .more = Och { $count } till.
    .refresh = Uppdatera
    .games = Ett annat spels knappar…
    .switch = Spela en annan rollperson…
    .elsewhere = Något är öppet där
error-tool-idle = Läget har ändrats, och den knappen har inget att göra just nu.

## Buttons, which also give their forms a title

tool-call = Begär slag
tool-fear = Skräck
tool-harm = Skada
tool-heal = Läk
tool-rest = Vila
tool-fight = Strid
tool-cast = Rollista
tool-npcs = SLP
tool-clue = Ledtråd
tool-undo = Ångra
tool-start-session = Börja spelmöte
tool-end-session = Avsluta spelmöte
tool-conflict = Konflikt
tool-hand = { conflict-my-hand }
tool-force = Tvinga
tool-end-conflict = Avsluta konflikt
tool-roll = Slå med…
tool-oppose = Motstånd
tool-attack = Anfall
tool-care = Vårda
tool-recover = Återhämta
tool-help = Hjälp
tool-life = Liv
tool-status = Status
tool-test = Testa
tool-equip = Utrusta
tool-dice = Tärningar

## The fields of their forms

tool-list-cut = Bara de 25 första visas. Kommandot tar vilken som helst.
tool-field-who = Vem
tool-field-skill = Färdighet
tool-field-against = Mot
tool-field-kind = Slag
tool-field-rollers = Vilka som ska slå
    .hint = De pingas. Väljer du ingen kan alla slå.
tool-field-difficulty = Svårighet
tool-field-stakes = Vad som står på spel
tool-field-extras = Något mer?
    .together = Alla slår samtidigt, utan hjälp
    .advantage = Använd din Fördel
    .helper = Någon hjälper till
    .second-helper = En andra hjälper till
    .third-helper = En tredje hjälper till
    .secret = Bara du och SL ser det
    .lethal = En strid till döden
    .auto = Botten spelar hen
tool-field-fear = Skräckvärde
tool-field-harm = Vad hen drabbas av
tool-field-ailment = Bara detta
    .hint = Väljer du inget läks allt utom kritiska skador.
tool-field-rest = Vad var och en i sällskapet läker
    .all = Alla tillstånd, och Bruten
    .some =
        { $count ->
            [one] 1 tillstånd
           *[other] { $count } tillstånd
        }
tool-field-items = { pool-source-item }
tool-field-bonus = Fler eller färre tärningar
tool-field-patients = Vem du vårdar
tool-field-care = Hur
    .broken = Vårda någon som är Bruten
    .broken-mental = Detsamma, för sinnet först
    .day = En dags vård, för en eller flera
    .day-mental = En dags vård, för sinnet först
tool-field-target = Summan att nå
tool-field-life = Vad som händer
    .damage = Skada
    .heal = Läkning
    .fall = Ett fall, på så många meter
tool-field-amount = Hur mycket
tool-field-resting = Vilka som vilar i sex timmar
tool-field-doctor = Läkarens modifikation
    .hint = Till exempel 2. Lämna tomt utan läkare.
tool-field-status = En ny statuseffekt
    .hint = { d10-common-statuses }
tool-field-fits = Vad den gäller
    .hint = Väljer du inget gäller den alla slag.
tool-field-over = Eller en som är över
tool-field-intent = { conflict-form-intent }
    .hint = { conflict-form-intent.hint }
tool-field-value = Värdet att nå
tool-field-weapon = Vapen
tool-field-armour = Rustning
tool-field-dice = Tärningarna
    .hint = 2t6+3
tool-field-name = SLP:ns namn
tool-field-count = Hur många, om fler än en
tool-field-like = En kopia av
tool-field-prepared = Avslöja en förberedd ledtråd
    .hint = Eller skriv en ny nedan.
tool-field-title = En ny ledtråds rubrik
tool-field-text = Vad den säger
tool-field-finder = Vem som får veta
    .table = Hela bordet
    .later = Ingen än: spara den till senare
    .only = Bara { $name }

## Their refusals

error-clue-one-way = En förberedd ledtråd avslöjas för hela bordet, som den är. Välj bara den, eller skriv en ny utan att välja någon förberedd.
error-clue-untitled = Ge ledtråden en rubrik, eller välj en förberedd.
error-care-one-at-a-time = De Brutna vårdas en i taget. Välj en, eller ge en dags vård.
error-d10-one-status = Ange antingen en ny statuseffekt, eller välj en som är över.
error-d10-doctor-no-number = ”{ $typed }” är inget tal. Skriv läkarens modifikation, till exempel 2 eller 1,5.
error-undo-on-table = Ångra din senaste ändring av **{ $title }**?
    .offer = Ångra den

## Introducing NPCs

introduce = Presentera
    .menu = Presentera…
introduced =
    { $count ->
        [one] { $names } träder in i berättelsen
       *[other] { $names } träder in i berättelsen
    }
log-sheet-introduce = **{ $character }** presenterades.
error-introduce-notes = Spelarna har inte sett de här anteckningarna om **{ $names }**, som inte är märkta som hemliga. Ska de också visas?
    .name = Bara namnet
    .notes = Med anteckningarna
error-introduce-no-npc = **{ $name }** är en spelares rollperson nu, som alla kan ange.
error-introduced-already = { $name } har just presenterats.
