headquarters = Hauptquartier
    .points =
        { $points ->
            [one] 1 Entwicklungspunkt
           *[other] { $points } Entwicklungspunkte
        }
    .count =
        { $count ->
            [one] 1 Ausbau
           *[other] { $count } Ausbauten
        }
    .cost = Kosten { $cost }
    .empty = Noch keine Ausbauten. Die Wirkungen eines Ausbaus gelten für alle Spielercharaktere.
    .add = Ausbau hinzufügen
    .edit =
        { $gm ->
            [yes] Punkte und Name
           *[no] Name
        }
    .export = Exportieren
    .remove = Ausbau entfernen
    .exported = Das Hauptquartier als Datei. Eine SL kann es mit `/bogen importieren` einlesen.
headquarters-form =
    .name = Name
    .description = Beschreibung
    .points = Entwicklungspunkte vergeben
    .points-hint = Etwa 3, oder -1, um einen abzuziehen
upgrade-form = Ausbau
    .cost = Kosten in Entwicklungspunkten
log-vaesen-headquarters = 🏰 Name und Beschreibung von **{ $title }** sind gespeichert.
log-vaesen-points = 🏰 **{ $title }** · Entwicklungspunkte { $before } → **{ $points }**
log-vaesen-upgrade = 🏰 **{ $title }** erhält { $upgrade }
    .paid = { $paid } bezahlt, { $points } übrig
    .free = umsonst
log-vaesen-upgrade-change =
    { $removed ->
        [yes] 🏰 **{ $title }** verliert { $upgrade }
       *[no] 🏰 **{ $title }** hat jetzt { $upgrade }
    }
log-vaesen-headquarters-import = 🏰 **{ $title }** ist importiert. Ausbauten in der Datei: { $count }. Entwicklungspunkte: { $before } → **{ $points }**.
    .kept = Frühere Ausbauten, die bleiben: { $count }.
error-points-out-of-range = Das Hauptquartier hat { $points } Entwicklungspunkte und kann 0 bis { $limit } haben.
error-upgrade-needs-cost = Gib an, wie viele Entwicklungspunkte **{ $item }** kostet. Nur eine SL fügt einen Ausbau umsonst hinzu.
upgrade-cost =
    { $cost ->
        [one] 1 Entwicklungspunkt
       *[other] { $cost } Entwicklungspunkte
    }
error-upgrade-unaffordable = **{ $item }** kostet { upgrade-cost }, und das Hauptquartier hat { $points }. Eine SL vergibt sie.
error-upgrade-protects = **{ $item }** kann nicht schützen, denn ein Ausbau ist keine Rüstung. Er kann die Wirkungen eines Talents haben.
error-upgrade-name-taken = Das Hauptquartier hat schon einen Ausbau namens **{ $item }**.
error-too-many-upgrades = Ein Hauptquartier hat höchstens { $limit } Ausbauten. Entferne erst einen.
error-upgrade-gone = Das Hauptquartier hat diesen Ausbau nicht mehr.
error-unknown-upgrade = Das Hauptquartier hat keinen Ausbau namens „{ $typed }“.
error-upgrade-not-yours = Nur eine SL, oder wer **{ $item }** hinzugefügt hat, kann ihn ändern.
error-upgrade-cost-is-paid = **{ $item }** ist bezahlt, daher kann nur eine SL die Kosten ändern. Direkt nach dem Kauf gibt `/rückgängig` die Punkte zurück.
error-cost-without-table = Nur ein Ausbau hat `kosten`. Setze `tisch`, um **{ $item }** dem Hauptquartier hinzuzufügen.
error-import-headquarters = Die Datei ist ein Hauptquartier, das nur eine SL importieren kann.
error-upgrade-pay = **{ $item }** kostet { upgrade-cost }, und das Hauptquartier hat { $points }. Als SL kannst du ihn umsonst hinzufügen.
    .pay = { $cost } zahlen
    .free = Umsonst hinzufügen
option-cost = kosten
foundry-upgrade =
    .facility = Einrichtung
    .contact = Kontakt
    .personnel = Personal
    .prerequisite = Voraussetzung
