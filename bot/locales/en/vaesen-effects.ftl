recovery-roll-physical-recovery = Physical recovery
recovery-roll-mental-recovery = Mental recovery
vaesen-effect =
    .always =
        { $always ->
            [yes] always
           *[no] when named
        }
    .ignores = ignores conditions for { $skills }
    .ignores-kind =
        { $kind_id ->
            [physical] ignores physical conditions
           *[mental] ignores mental conditions
        }
error-description-too-long = The description of **{ $item }** has { $length } characters. Shorten it to { $limit }.
