## What each picture shows, for those who cannot see it

picture-hand = Kort på handen: { $cards }.
picture-reveal = Korten i runda { $round }, uppvända bredvid skaderutorna för { $names }.
