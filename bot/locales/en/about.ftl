## The notes that say who a character is

aspect-archetype = { foundry-note.bio-archetype }
aspect-age = { foundry-note.bio-age }
aspect-motivation = { foundry-note.bio-motivation }
aspect-trauma = { foundry-note.bio-trauma }
aspect-dark-secret = { foundry-note.bio-darksecret }
aspect-relationships = Relationships
aspect-memento = { foundry-note.memento }

## The three forms

sheet-tab-about = About
vaesen-next =
    { $step ->
        [values] Next: values
       *[other] Next: talents and gear
    }
vaesen-about = Who they are
    .both = { $first } and { $second }
    .archetype = Lamplighter, 42. Or paste the whole character here.
    .secret = Only you and the GM see this.
vaesen-lists = Edit as a list
    .talent = Talents, one on each line
    .talent-help = Such as: Night owl (+2 Vigilance, always): Wide awake after dark.
    .gear = Gear, one on each line
    .gear-help = Such as: Boat hook (+1 Close Combat, damage 2): From the ferry.
vaesen-sums = In all: attributes { $attributes } · skills { $skills }
vaesen-removed = Removed: { $what }
