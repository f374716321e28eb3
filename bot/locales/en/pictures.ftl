## What each picture shows, for those who cannot see it

picture-hand = Cards in hand: { $cards }.
picture-reveal = The cards of round { $round }, face up beside the damage boxes of { $names }.
