## Commands

cmd-tarot = tarot
    .about = Färdigheter, utrustning och snabba test i tarotspelet
cmd-tarot-skill = färdighet
    .about = Lägg till eller ändra en tarotfärdighet
    .name = Vad färdigheten heter
    .value = Vad den lägger till testkortet
    .knowledge = Varje nivå tillåter kort ur en färg till
cmd-tarot-remove = ta-bort
    .about = Ta bort en tarotfärdighet från bladet
    .skill = Färdigheten som ska bort
cmd-tarot-equip = utrusta
    .about = Välj vapen och rustning
    .weapon = Ett ur listan, eller valfri nivå
    .armour = En ur listan, eller valfri nivå
cmd-tarot-test = testa
    .about = Gör det bästa spelet ur en ny hand på fem kort
    .skill = Valfri färdighet på bladet
    .difficulty = Värdet som ska nås
    .note = Vad testet gäller
cmd-tarot-oppose = motsatt
    .about = Avgör det direkt: högst värde vinner
    .opponent = Vem du står mot
    .skill = Valfri färdighet på ditt blad
    .against = Motståndarens färdighet, om den inte är samma som din
    .note = Vad testet gäller
option-knowledge = kunskap
option-weapon = vapen
option-armour = rustning
option-against = mot

## Cards and equipment

suit-swords = svärd
suit-cups = bägare
suit-wands = stavar
suit-coins = mynt
tarot-card =
    { $rank ->
        [1] Ess i { $suit }
        [11] Page i { $suit }
        [12] Riddare i { $suit }
        [13] Drottning i { $suit }
        [14] Kung i { $suit }
       *[other] { $rank } i { $suit }
    }
tarot-gear-unarmed = Obeväpnad
tarot-gear-chemical = Kemiskt vapen
tarot-gear-gauss = Gaussvapen
tarot-gear-cataphract-cannon = Katafraktkanon
tarot-gear-tank-gun = Stridsvagnskanon
tarot-gear-artillery = Artilleri
tarot-gear-unarmoured = Obepansrad
tarot-gear-body-armour = Kroppspansar
tarot-gear-cuirass = Kyrass
tarot-gear-cataphract = Katafrakt
tarot-gear-combat-vehicle = Stridsfordon
tarot-gear-heavy-combat-vehicle = Tungt stridsfordon
tarot-gear-warship = Stridsskepp
tarot-gear-heavy-cruiser = Tung kryssare
tarot-number-skill = En färdighet
tarot-number-knowledge = Kunskap
tarot-number-weapon = Ett vapen
tarot-number-armour = Rustning
tarot-number-damage = Skadan
tarot-number-difficulty = Svårigheten

## The sheet

tarot = Tarot
tarot-damage = Skada { $damage } { $boxes }
tarot-locked = låsta rutor: { $count }
tarot-glance = Tarot: { $damage }
tarot-hand-size = Handstorlek { $size }
tarot-weapon = Vapen: { $gear }
tarot-armour = Rustning: { $gear }
tarot-knowledge = Kunskap { $level }
tarot-skill =
    { $knowledge ->
        [0] { $skill } **{ $value }**
       *[other] { $skill } **{ $value }** (kunskap { $knowledge })
    }
tarot-skill-worth = +{ $value }, kunskap { $knowledge }
tarot-no-skill = Ingen färdighet
tarot-skills-later = Färdigheterna står på en senare sida.
tarot-test-menu = Tarottest
tarot-add-skill = Ny tarotfärdighet
    .name = Namn
    .value = Värde
    .knowledge = Kunskap
tarot-fixed-at-begin = En konflikt som redan har börjat behåller de gamla värdena.

## Quick tests

tarot-verdict =
    { $success ->
        [yes] Lyckat mot svårighet { $difficulty }
       *[no] Misslyckat mot svårighet { $difficulty }
    }
tarot-wins = { $name } vinner
tarot-draw = Oavgjort
tarot-unused = Inte lagda: { $cards }

## The log

log-tarot-skill = **{ $character }** har { $skill } **{ $value }**, kunskap { $knowledge }.
log-tarot-remove_skill =
    { $value ->
        [none] **{ $character }** har inte längre färdigheten { $skill }.
       *[other] **{ $character }** har inte längre färdigheten { $skill }, som var { $value } med kunskap { $knowledge }.
    }
log-tarot-equip = **{ $character }** · { $gear }
log-tarot-play =
    { $value ->
        [none] **{ $name }**: effekt { $effect }
       *[other] **{ $name }**: värde **{ $value }**, effekt { $effect }
    }
log-tarot-test =
    { $success ->
        [yes] Tarottest av { $play }. Lyckat.
        [no] Tarottest av { $play }. Misslyckat.
       *[none] Tarottest av { $play }.
    }
log-tarot-oppose = { $first }, mot { $second }. { $verdict }.

## Refusals

error-tarot-unknown-skill = **{ $name }** har ingen färdighet som heter ”{ $typed }”. Välj en ur listan, eller lägg till den med `/tarot färdighet`.
error-tarot-too-many-skills = Ett blad rymmer { $limit } tarotfärdigheter. Gör plats med `/tarot ta-bort`.
error-tarot-opposing-self = **{ $name }** kan inte vara sin egen motståndare. Välj någon annan.
error-tarot-npc-skill = **{ $name }** är en SLP, vars färdighet bara en spelledare kan välja. Utelämna `mot`, eller fråga er SL.
error-tarot-not-in-hand = Ett av korten finns inte längre på din hand. Välj igen.
error-tarot-must-discard = Välj först { $count } kort att **Kassera** under **Mer**, eftersom du har fler än din handstorlek.
error-tarot-no-maneuver = Välj en manöver: **Offensiv**, **Förberedande** eller **Defensiv**.
error-tarot-no-test-card = Välj en färg, eller ett **Testkort** under **Mer**.
error-tarot-extra-cards-later = Med öppna kort läggs extra kort när testen är uppvända. Tryck först på **Lås valet** med ett testkort.
error-tarot-no-target = Välj ett **Mål** bland dina motståndare.
error-tarot-too-many-suits = Korten har { $suits } färger, och det här spelet tillåter { $allowed }. Ta bort några under **Extra kort**.
error-tarot-no-cards-left = Alla kort är på någons hand, så det finns inget att dela ut. Försök igen när rundan har avslöjats.
