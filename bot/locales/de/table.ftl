## Commands

cmd-table = tisch
    .about = Tische, ihre Spielleitung und ihre Einstellungen
cmd-table-gm = sl
    .about = Die Spielleitung ernennen, entfernen oder auflisten (braucht „Server verwalten“)
    .user = Eine Person, die das Spiel leitet
    .role = Eine Rolle, deren Mitglieder das Spiel leiten
    .remove = Stattdessen entfernen
cmd-table-settings = einstellungen
    .about = SL: die Einstellungen des Tisches sehen oder ändern
    .language = Die Sprache für alles, was alle sehen
    .pictures = Würfel als Emojis, Karten und Diagramme als Bilder zeigen
    .explosions = W10-Spiel: als was der Nachwurf einer 10 zählt
    .cards = Tarot: Zusatzkarten verdeckt legen oder offen, wenn die Werte bekannt sind
    .npc_dice = Die Würfel eines NSC zeigen, nicht nur das Ergebnis
    .games = Die Spiele dieses Tisches, etwa Vaesen, Tarot
    .pace = Spiel per Post: wie lange etwas wartet, bis es weitergeht, etwa 1d, oder aus
cmd-table-open = öffnen
    .about = Diese Kategorie oder diesen Kanal zu einem eigenen Tisch machen (braucht „Server verwalten“)
    .name = Der Name eines neuen Tisches, oder eines geschlossenen, um ihn wieder zu öffnen
cmd-table-close = schließen
    .about = Diesen Tisch schließen und alles aufbewahren (braucht „Server verwalten“)
cmd-table-list = liste
    .about = Die Tische dieses Servers sehen
cmd-sheet-move = umziehen
    .about = Einen Charakter an einen anderen Tisch dieses Servers bringen
    .character = Wer umzieht
    .table = Der neue Tisch
option-games = spiele
option-table = tisch
    .about = Es gehört dem Tisch und keinem Charakter
game-vaesen = Vaesen
    .also = Vaesen
game-d10 = Das W10-Spiel
    .also = w10
game-tarot = Tarot-Konflikte
    .also = tarot
game-all = alle
option-cards = karten
option-npc_dice = nsc_würfel
option-pace = tempo
card-play-sealed = Verdeckt
card-play-open = Offen
option-role = rolle
option-language = sprache
option-pictures = bilder
option-explosions = explosionen
explosions-same-die = Zählt zum selben Würfel
explosions-extra-die = Ein zusätzlicher Würfel zum Behalten

## Messages

table-gms = Die Spielleitung hier: { $gms }
    .nobody = Niemand ist ernannt, also leiten alle mit „Server verwalten“ das Spiel.
    .reset = Alle entfernen
    .not-you = **Du gehörst nicht dazu**, siehst also keine NSC und handelst nicht für andere. Die Spielleitung ernennen und `/tisch einstellungen` nutzen kannst du weiterhin.
    .me = Mich auch ernennen
table-settings = Einstellungen des Tisches
table-setting-games = Spiele
    .value = { $value }
table-setting-language = Sprache
    .value = { $value }
table-setting-pictures = Bilder
    .value =
        { $value ->
            [yes] an
           *[no] aus
        }
table-setting-explosions = Der Nachwurf einer 10
    .value = { $value }
table-setting-cards = Tarotkarten
    .value = { $value }
table-setting-npc_dice = Würfel eines NSC
    .value =
        { $value ->
            [yes] sichtbar
           *[no] verborgen
        }
table-setting-pace = Tempo
    .value =
        { $value ->
            [none] aus
           *[other] { $value }
        }
table-pace-off = aus nein keins
error-bad-pace = „{ $typed }“ taugt nicht als Tempo. Gib 1 Minute bis { $days } Tage an, etwa `8h` oder `2d`, oder `aus`.
table-setup = Den Tisch einrichten
    .users = Spielleitung
    .roles = Rollen, deren Mitglieder leiten
    .hint = Ist niemand ernannt, leiten alle mit „Server verwalten“
table-main = Haupttisch
    .also = haupt
table-opened = { $where } ist jetzt der Tisch **{ $name }**, mit eigener Spielleitung, eigenen Charakteren und Einstellungen und eigenem Protokoll.
    .next = Erstelle einen Charakter mit `/bogen erstellen`, oder hol deinen mit `/bogen umziehen`.
    .again = Der Tisch **{ $name }** spielt jetzt in { $where }, mit allem, was er hatte.
table-closed = Der Tisch **{ $name }** ist geschlossen, und seine Kanäle gehören zum Haupttisch. `/tisch öffnen` mit seinem Namen bringt alles zurück.
table-list = Die Tische dieses Servers
    .rest = alle anderen Kanäle
    .closed = geschlossen
    .here = du bist hier
    .next = `/tisch öffnen` macht eine Kategorie zum Tisch oder öffnet einen geschlossenen wieder.
sheet-moved = **{ $name }** ist an den Tisch **{ $table }** umgezogen.
    .main = **{ $name }** ist an den Haupttisch umgezogen.

## The log

log-table-gm =
    { $removed ->
        [yes] { $who } gehört nicht mehr zur Spielleitung.
       *[no] { $who } gehört jetzt zur Spielleitung.
    }
log-table-settings = Die Einstellungen des Tisches wurden geändert.
    .change = { $setting }: { $before } → **{ $after }**
log-table-open = Der Tisch wurde geöffnet.
log-table-close = Der Tisch wurde geschlossen.
log-sheet-move =
    { $arrived ->
        [yes] **{ $character }** kam von einem anderen Tisch.
       *[no] **{ $character }** zog an einen anderen Tisch um.
    }

## Refusals

error-manage-server-only = Zum Ernennen der Spielleitung braucht es die Berechtigung „Server verwalten“. Frag jemanden, der sie hat.
error-no-gm-named = Gib an, welche Person oder Rolle entfernt werden soll.
error-not-a-named-gm = Diese Person oder Rolle gehört nicht zur ernannten Spielleitung. `/tisch sl` allein zeigt, wer dazugehört.
error-too-many-gms = Ein Tisch kann { $limit } Spielleitungen ernennen. Gib ihnen eine Rolle und ernenne die Rolle.
error-other-table = Das gehört zu einem anderen Tisch als dem dieses Kanals. Führe den Befehl hier noch einmal aus, oder sieh in `/tisch liste` nach.
error-unknown-game = Kein Spiel hier heißt „{ $typed }“. Wähle aus: { $games }.
error-tables-need-manager = Zum Öffnen oder Schließen eines Tisches braucht es die Berechtigung „Server verwalten“. Frag jemanden, der sie hat.
error-table-already = Dieser Kanal gehört schon zum Tisch **{ $name }**. Öffne einen weiteren in einer anderen Kategorie, oder nutze erst `/tisch schließen`.
error-table-is-main = „{ $name }“ meint den Haupttisch des Servers. Gib diesem einen anderen Namen.
error-table-elsewhere = Der Tisch **{ $name }** ist in { $where } geöffnet. Soll er mit allem hierher umziehen? Für einen neuen Tisch gib einen anderen Namen an.
    .offer = Hierher umziehen
error-too-many-tables = Ein Server kann { $limit } offene Tische haben. Nutze erst an einem davon `/tisch schließen`.
error-table-not-opened = Dieser Kanal gehört zum Haupttisch, der immer offen ist. `/tisch liste` zeigt die anderen.
error-table-close = Den Tisch **{ $name }** schließen? Seine Kanäle gehen an den Haupttisch zurück. Charaktere, Notizen und Protokoll bleiben erhalten und kommen mit `/tisch öffnen` wieder.
    .offer = Tisch schließen
error-table-in-conflict = In { $where } läuft ein Konflikt. Spielt ihn erst zu Ende, oder nutze dort `/konflikt beenden`.
error-table-is-busy = In { $where } läuft noch etwas: ein Kampf, ein Konflikt, eine verdeckte Frage oder eine verlangte Probe mit Frist. Beendet es zuerst. `/kampf beenden` beendet einen Kampf, und **Jetzt aufdecken** eine Frage.
error-unknown-table = Kein Tisch auf diesem Server heißt „{ $typed }“. Wähle beim Tippen einen aus der Liste.
error-table-is-closed = Der Tisch **{ $name }** ist geschlossen. Jemand mit „Server verwalten“ kann ihn mit `/tisch öffnen` wieder öffnen.
error-already-at-table = **{ $name }** ist schon an diesem Tisch.
error-move-settles = Bei **{ $name }** ist noch der Preis eines Wurfs, ein Schaden oder ein Angriff offen. Ein Umzug begleicht die Schuld, sagt Angriffe ab und lässt sich nicht rückgängig machen.
    .offer = Begleichen und umziehen
error-move-name-taken = An diesem Tisch gibt es schon einen Charakter namens **{ $name }**. Nutze erst `/bogen umbenennen`.
error-move-npc = **{ $name }** ist ein NSC, also musst du an beiden Tischen leiten. Schick sonst der dortigen Spielleitung die Datei aus `/bogen exportieren`.
error-move-in-fight = **{ $name }** steht in { $where } in einem Kampf. Warte bis zu seinem Ende, oder tippe dort auf **Mehr** und **Fliehen**.
error-move-ambiguous = Du hast **{ $name }** an mehreren Tischen. Führe das an dem Tisch aus, der verlassen werden soll.
error-character-moved = **{ $name }** ist an einen anderen Tisch umgezogen. Zurück geht es mit `/bogen umziehen`.
error-table-shared = Der Haupttisch spielt auch in { $where }. Wird die ganze Kategorie ein neuer Tisch, erreicht dort niemand mehr seine Charaktere, bis sie mit `/bogen umziehen` umgezogen sind.
    .channel = Nur dieser Kanal
    .category = Die ganze Kategorie
