## The command

cmd-pool = pool
    .about = W6 ohne Bogen würfeln, für Vaesen oder ein anderes Year-Zero-Spiel
    .dice = Einfache oder Fertigkeitswürfel, deren Einsen nichts kosten; 0, wenn du nur andere hast
    .base = Basiswürfel: Nach dem Strapazieren ist jede Eins Schaden für dich
    .gear = Ausrüstungswürfel: Nach dem Strapazieren ist jede Eins Schaden an der Ausrüstung
    .stress = Stresswürfel: Eine Eins ist Panik. Strapazieren gibt einen dazu, auch bei 0
    .difficulty = { cmd-roll.difficulty }
option-base = basis
option-gear = ausrüstung
option-stress = stress

## A pool

die-kind-dice = Würfel
die-kind-base = Basis
die-kind-gear = Ausrüstung
die-kind-stress = Stress
pool-pushed = strapaziert
    .before = Vorher: { $dice }
pool-damage = **Schaden:** { $points }
    .roller = { $count } am Charakter
    .gear = { $count } an der Ausrüstung
    .none = Kein Schaden
pool-panic = **Panik { $panic }** (W6: { $die } + { $stress } Stress)
    .no-push = Schlagt es in eurem Buch nach. Der Wurf lässt sich nicht strapazieren.
pool-risk =
    .damage = Mindestschaden: { $points }
    .panic = Risiko einer Panik: { $chance }

## Refusals

error-pool-size = Das sind { $total } Würfel. Ein Pool hat insgesamt 1 bis { $limit }.
error-push-panic = Ein Stresswürfel zeigt eine Eins. Das ist Panik und lässt sich nicht strapazieren. Das Ergebnis steht.
error-push-nothing-loose = Jeder Würfel zeigt eine Sechs oder eine Eins, die liegen bleibt, es gibt nichts neu zu würfeln. Das Ergebnis steht.
error-pool-no-condition = Dein letzter Wurf ist ein Pool, bei dem das Strapazieren keinen Zustand kostet. Lass `zustand` weg, oder gib `charakter` an, um einen Wurf vom Bogen zu strapazieren.
