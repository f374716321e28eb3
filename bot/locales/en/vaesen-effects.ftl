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
pool-source-ignored = Ignored conditions
pool-source-damage = { pool-source-item }
deed-add = Add to the roll
vaesen-add = Add: { $names }
    .damage = { $item }: damage { $damage }
    .done = Added after the roll: { $names }
    .missed = Not counted: { $names }. Pick what helps under **Attack**.
log-vaesen-add =
    { $item ->
        [none] **{ $character }** adds to the roll
       *[other] **{ $character }** adds { $item } to the roll
    }
error-memento-harm-waits = **{ $name }** has harm whose conditions are not chosen yet. Choose them first, so that the memento can heal them.
log-vaesen-memento = **{ $character }** finds comfort in a memento, and is no longer { $conditions }.
log-vaesen-memento-renewed = **{ $character }** can use the memento again.
