## What each picture shows, for those who cannot see it

picture-d6 = Sechsseitige Würfel. Sechsen: { $successes }. Sie zeigen { $dice }.
picture-d10 = Zehnseitige Würfel mit der Summe { $total }. Behalten: { $kept }. Gewürfelt: { $dice }.
picture-hand = Karten auf der Hand: { $cards }.
picture-reveal = Die Karten der Runde { $round }, aufgedeckt neben den Schadenskästchen von { $names }.
