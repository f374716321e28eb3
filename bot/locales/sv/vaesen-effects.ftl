recovery-roll-physical-recovery = Fysisk återhämtning
recovery-roll-mental-recovery = Mental återhämtning
vaesen-effect =
    .always =
        { $always ->
            [yes] alltid
           *[no] när den anges
        }
    .ignores = ignorerar tillstånd för { $skills }
    .ignores-kind =
        { $kind_id ->
            [physical] ignorerar fysiska tillstånd
           *[mental] ignorerar mentala tillstånd
        }
error-description-too-long = Beskrivningen av **{ $item }** har { $length } tecken. Korta den till { $limit }.
pool-source-ignored = Ignorerade tillstånd
pool-source-damage = { pool-source-item }
deed-add = Lägg till i slaget
vaesen-add = Lägg till: { $names }
    .damage = { $item }: skada { $damage }
    .done = Tillagt efter slaget: { $names }
    .missed = Räknades inte: { $names }. Välj vad som hjälper under **Anfall**.
log-vaesen-add =
    { $item ->
        [none] **{ $character }** lägger till i slaget
       *[other] **{ $character }** lägger till { $item } i slaget
    }
error-memento-harm-waits = **{ $name }** har skada vars tillstånd inte är valda än. Välj dem först, så att minnessaken kan läka dem.
log-vaesen-memento = **{ $character }** finner tröst i sin minnessak och är inte längre { $conditions }.
log-vaesen-memento-renewed = **{ $character }** kan använda sin minnessak igen.
