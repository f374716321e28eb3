## What each picture shows, for those who cannot see it

picture-hand = Karten auf der Hand: { $cards }.
picture-reveal = Die Karten der Runde { $round }, aufgedeckt neben den Schadenskästchen von { $names }.
