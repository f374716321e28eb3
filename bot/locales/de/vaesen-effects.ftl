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
pool-source-ignored = Ignorierte Zustände
pool-source-damage = { pool-source-item }
deed-add = Zum Wurf hinzufügen
vaesen-add = Hinzufügen: { $names }
    .damage = { $item }: Schaden { $damage }
    .done = Nach dem Wurf hinzugefügt: { $names }
    .missed = Nicht gezählt: { $names }. Wähle unter **Angreifen**, was hilft.
log-vaesen-add =
    { $item ->
        [none] **{ $character }** ergänzt den Wurf
       *[other] **{ $character }** fügt dem Wurf { $item } hinzu
    }
error-memento-harm-waits = **{ $name }** hat Schaden, dessen Zustände noch nicht gewählt sind. Wähle sie zuerst, damit das Andenken sie heilen kann.
log-vaesen-memento = **{ $character }** findet Trost im Andenken und ist nicht mehr { $conditions }.
log-vaesen-memento-renewed = **{ $character }** kann das Andenken wieder nutzen.
