## Naming someone to roll against, and something to roll

error-unmet-character = Ingen rollperson här heter ”{ $typed }”, såvitt du vet. En SLP kan anges när den har slagit öppet eller gått in i en strid, eller när SL har tryckt på **Presentera** på dess blad.
error-other-game =
    { $game ->
        [vaesen] **{ $name }** har ”{ $typed }” i Vaesen, där man slår med `/slå`.
        [d10] **{ $name }** har ”{ $typed }” i t10-spelet, där man slår med `/t10 slå`.
       *[other] **{ $name }** har ”{ $typed }” i ett annat spel.
    }
    .offer = Slå där
plays-another =
    { $game ->
        [vaesen] **{ $name }** spelar Vaesen
        [d10] **{ $name }** spelar t10-spelet
       *[tarot] **{ $name }** spelar tarotkonflikter
    } { $meant ->
        [vaesen] och har inga värden i Vaesen, så inget gjordes.
       *[d10] och har inga t10-värden, så inget gjordes.
    }
error-plays-another =
    { plays-another } { $game ->
        [vaesen] Använd `/slå`, `/tillstånd ta` eller `/tillstånd läk`.
        [d10] Använd `/t10 slå`, `/t10 skada` eller `/t10 läk`.
       *[tarot] Använd `/tarot testa` eller `/konflikt starta`.
    }
error-plays-another-sheet = { error-plays-another }
    .offer = { sheet-open }
error-plays-another-harm = { plays-another }
    .offer = Ge skadan där
error-plays-another-attack = { plays-another }
    .offer = Anfall där
