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
