## The notes that say who a character is

aspect-archetype = { foundry-note.bio-archetype }
aspect-age = { foundry-note.bio-age }
aspect-motivation = { foundry-note.bio-motivation }
aspect-trauma = { foundry-note.bio-trauma }
aspect-dark-secret = { foundry-note.bio-darksecret }
aspect-relationships = Beziehungen
aspect-memento = { foundry-note.memento }

## The three forms

sheet-tab-about = Zur Person
vaesen-next =
    { $step ->
        [values] Weiter: Werte
       *[other] Weiter: Talente und Ausrüstung
    }
vaesen-about = Zur Person
    .both = { $first } und { $second }
    .archetype = Laternenanzünderin, 42. Oder füge hier den ganzen Charakter ein.
    .secret = Das sehen nur du und die SL.
vaesen-lists = Als Liste ändern
    .talent = Talente, eines pro Zeile
    .talent-help = Etwa: Nachteule (+2 Wachsamkeit, immer): Im Dunkeln hellwach.
    .gear = Ausrüstung, ein Stück pro Zeile
    .gear-help = Etwa: Bootshaken (+1 Nahkampf, Schaden 2): Von der Fähre.
vaesen-sums = Insgesamt: Attribute { $attributes } · Fertigkeiten { $skills }
vaesen-removed = Entfernt: { $what }
