## Naming someone to roll against, and something to roll

error-unmet-character = No character here is called “{ $typed }”, as far as you know. You can name an NPC once it has rolled in public or joined a fight, or the GM has tapped **Introduce** on its sheet.
error-other-game =
    { $game ->
        [vaesen] **{ $name }** has “{ $typed }” in Vaesen, which rolls with `/roll`.
        [d10] **{ $name }** has “{ $typed }” in the d10 game, which rolls with `/d10 roll`.
       *[other] **{ $name }** has “{ $typed }” in another game.
    }
    .offer = Roll it there
plays-another =
    { $game ->
        [vaesen] **{ $name }** plays Vaesen
        [d10] **{ $name }** plays the d10 game
       *[tarot] **{ $name }** plays tarot conflicts
    } { $meant ->
        [vaesen] and has no Vaesen values, so nothing was done.
       *[d10] and has no d10 values, so nothing was done.
    }
error-plays-another =
    { plays-another } { $game ->
        [vaesen] Use `/roll`, `/condition take` or `/condition heal`.
        [d10] Use `/d10 roll`, `/d10 damage` or `/d10 heal`.
       *[tarot] Use `/tarot test` or `/conflict start`.
    }
error-plays-another-sheet = { error-plays-another }
    .offer = { sheet-open }
error-plays-another-harm = { plays-another }
    .offer = Deal it there
error-plays-another-attack = { plays-another }
    .offer = Attack there
