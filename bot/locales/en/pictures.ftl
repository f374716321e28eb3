## What each picture shows, for those who cannot see it

picture-d6 = Six-sided dice. Sixes: { $successes }. They show { $dice }.
picture-d10 = Ten-sided dice, totalling { $total }. Kept: { $kept }. Rolled: { $dice }.
picture-hand = Cards in hand: { $cards }.
picture-reveal = The cards of round { $round }, face up beside the damage boxes of { $names }.
