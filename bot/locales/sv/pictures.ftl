## What each picture shows, for those who cannot see it

picture-d6 = Sexsidiga tärningar. Sexor: { $successes }. De visar { $dice }.
picture-d10 = Tiosidiga tärningar med summan { $total }. Behållna: { $kept }. Slagna: { $dice }.
picture-hand = Kort på handen: { $cards }.
picture-reveal = Korten i runda { $round }, uppvända bredvid skaderutorna för { $names }.
