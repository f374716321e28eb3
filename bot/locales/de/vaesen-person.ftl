## Das Andenken

vaesen-memento = Welche Zustände heilt das Andenken? Wähle einen oder zwei.
    .button = Andenken
    .menu = Zustände
error-memento-used = **{ $name }** hat das Andenken schon genutzt. Es hilft wieder nach einer vollen Rast.
error-memento-not-needed = **{ $name }** hat keinen Zustand, den das Andenken heilen könnte. Es bleibt ungenutzt.
error-memento-too-many = Ein Andenken heilt höchstens { $limit } Zustände.
error-memento-missing = **{ $name }** hat kein Andenken. Trage auf dem Bogen unter **Zur Person** eines ein.

## Steigerungen

vaesen-advance = **{ $name }** hat { $experience } Erfahrung. Eine Steigerung kostet { $cost }.
    .button = Steigern
    .skill = Fertigkeit steigern
    .talent = Neues Talent
log-vaesen-advance = **{ $character }** gibt { $cost } Erfahrung für { $what } aus.
error-advance-unaffordable = Eine Steigerung kostet { $cost } Erfahrung, und auf dem Bogen stehen { $experience }.
error-advance-talent-known = **{ $item }** steht schon auf dem Bogen. Eine Steigerung bringt ein neues Talent.
error-advance-moved-on = Der Bogen hat sich seit diesem Angebot geändert, daher wurde nichts ausgegeben. Tippe dort erneut auf **Steigern**.
error-advance-creature = **{ $name }** ist ein Wesen und hat keine Fertigkeiten zum Steigern.
## Hilfe

help-topic-vaesen-campaign = Vaesen: Steigerungen und das Hauptquartier
    .text =
        - **Steigern** erscheint auf deinem Bogen, sobald du 5 Erfahrung hast. Es erhöht eine Fertigkeit um 1 oder bringt ein Talent.
        - **Andenken** heilt bis zu zwei Zustände, einmal bis zur nächsten vollen Rast.
        - **Ein vergessenes Talent** ist ein Knopf am Wurf, bis er strapaziert oder abgeschlossen ist. Seine Würfel fallen dann.
        - **Hauptquartier** steht auf der Übersicht. Eine SL vergibt Entwicklungspunkte, und alle können einen Ausbau hinzufügen, für den sie reichen.
        - **Ein Ausbau** kann die Wirkungen eines Talents haben, die für alle Spielercharaktere gelten. `/vaesen gegenstand` mit `tisch` und `kosten` fügt auch einen hinzu.
        - `/rückgängig` nimmt eine ganze Steigerung oder einen ganzen Kauf zurück.
