## Naming someone to roll against, and something to roll

error-unmet-character = Hier heißt kein Charakter „{ $typed }“, soweit du weißt. Einen NSC kannst du nennen, sobald er offen gewürfelt hat oder in einem Kampf steht, oder wenn die SL auf seinem Bogen **Vorstellen** getippt hat.
error-other-game =
    { $game ->
        [vaesen] **{ $name }** hat „{ $typed }“ in Vaesen. Dort würfelst du mit `/probe`.
        [d10] **{ $name }** hat „{ $typed }“ im W10-Spiel. Dort würfelst du mit `/w10 probe`.
       *[other] **{ $name }** hat „{ $typed }“ in einem anderen Spiel.
    }
    .offer = Dort würfeln
plays-another =
    { $game ->
        [vaesen] **{ $name }** spielt Vaesen
        [d10] **{ $name }** spielt das W10-Spiel
       *[tarot] **{ $name }** spielt Tarot-Konflikte
    } { $meant ->
        [vaesen] und hat keine Vaesen-Werte, also ist nichts geschehen.
       *[d10] und hat keine W10-Werte, also ist nichts geschehen.
    }
error-plays-another =
    { plays-another } { $game ->
        [vaesen] Nimm `/probe`, `/zustand nehmen` oder `/zustand heilen`.
        [d10] Nimm `/w10 probe`, `/w10 schaden` oder `/w10 heilen`.
       *[tarot] Nimm `/tarot probe` oder `/konflikt starten`.
    }
error-plays-another-sheet = { error-plays-another }
    .offer = { sheet-open }
error-plays-another-harm = { plays-another }
    .offer = Schaden dort zufügen
error-plays-another-attack = { plays-another }
    .offer = Dort angreifen
