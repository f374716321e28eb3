## The notes that say who a character is

aspect-archetype = { foundry-note.bio-archetype }
aspect-age = { foundry-note.bio-age }
aspect-motivation = { foundry-note.bio-motivation }
aspect-trauma = { foundry-note.bio-trauma }
aspect-dark-secret = { foundry-note.bio-darksecret }
aspect-relationships = Relationer
aspect-memento = { foundry-note.memento }

## The three forms

sheet-tab-about = Om
vaesen-next =
    { $step ->
        [values] Nästa: värden
       *[other] Nästa: talanger och utrustning
    }
vaesen-about = Vem rollpersonen är
    .both = { $first } och { $second }
    .archetype = Lykttändare, 42. Eller klistra in hela rollpersonen här.
    .secret = Bara du och SL ser det här.
vaesen-lists = Ändra som lista
    .talent = Talanger, en per rad
    .talent-help = Som: Nattuggla (+2 Vaksamhet, alltid): Klarvaken efter mörkrets inbrott.
    .gear = Utrustning, en sak per rad
    .gear-help = Som: Båtshake (+1 Närkamp, skada 2): Från färjan.
vaesen-sums = Totalt: grundegenskaper { $attributes } · färdigheter { $skills }
vaesen-removed = Borttaget: { $what }
