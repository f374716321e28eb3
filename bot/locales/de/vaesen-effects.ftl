recovery-roll-physical-recovery = Körperliche Genesung
recovery-roll-mental-recovery = Geistige Genesung
vaesen-effect =
    .always =
        { $always ->
            [yes] immer
           *[no] wenn genannt
        }
    .ignores = ignoriert Zustände bei { $skills }
    .ignores-kind =
        { $kind_id ->
            [physical] ignoriert körperliche Zustände
           *[mental] ignoriert geistige Zustände
        }
error-description-too-long = Die Beschreibung von **{ $item }** hat { $length } Zeichen. Kürze sie auf { $limit }.
