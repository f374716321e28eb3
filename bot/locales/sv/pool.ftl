## The command

cmd-pool = pöl
    .about = Slå T6 utan blad, för Vaesen eller något annat År Noll-spel
    .dice = Vanliga tärningar eller färdighetstärningar, vars ettor är gratis; 0 om du bara har andra
    .base = Grundtärningar: när du har pressat är varje etta skada på dig
    .gear = Pryltärningar: när du har pressat är varje etta skada på prylen
    .stress = Stresstärningar: en etta är panik. Att pressa ger en till, även från 0
    .difficulty = { cmd-roll.difficulty }
option-base = grund
option-gear = pryl
option-stress = stress

## A pool

die-kind-dice = Tärningar
die-kind-base = Grund
die-kind-gear = Pryl
die-kind-stress = Stress
pool-pushed = pressat
    .before = Före: { $dice }
pool-damage = **Skada:** { $points }
    .roller = { $count } på den som slår
    .gear = { $count } på prylen
    .none = Ingen skada
pool-panic = **Panik { $panic }** (T6: { $die } + { $stress } stress)
    .no-push = Slå upp det i er bok. Slaget kan inte pressas.
pool-risk =
    .damage = Minsta skada: { $points }
    .panic = Risk för panik: { $chance }

## Refusals

error-pool-size = Det blir { $total } tärningar. En pöl har sammanlagt från 1 till { $limit }.
error-push-panic = En stresstärning visar en etta, så det är panik och kan inte pressas. Resultatet står fast.
error-push-nothing-loose = Alla tärningar är sexor eller ettor som ligger kvar, så det finns inget att slå om. Resultatet står fast.
error-pool-no-condition = Ditt senaste slag är en pöl som inte kostar något tillstånd att pressa. Utelämna `tillstånd`, eller ange `rollperson` för att pressa ett slag från ett blad.
