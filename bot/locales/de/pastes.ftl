error-paste-preview = Stimmt das? Noch ist nichts gespeichert.
    .offer = Speichern
paste-unsure = **Hier musste ich raten:** { $places }
paste-left-out = **Weggelassen:** { $places }
error-paste-no-place = Bei den Werten ist kein Platz für „{ $typed }“, darum wurde nichts eingetragen. Lass diesen Teil weg. `/notiz schreiben` kann ihn als Text aufbewahren.
