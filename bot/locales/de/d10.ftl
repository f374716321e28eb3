## The game's words

edge-plain = Normaler Wurf
edge-advantage = Vorteil
edge-disadvantage = Nachteil
d10-number-dice = Die Zahl der Würfel
d10-number-keep = Die Zahl der behaltenen Würfel
d10-number-target = Der Zielwert
d10-number-advantages = Die Zahl der Vorteile
d10-number-boosts = Die Zahl der Schübe
d10-number-maximum = Das maximale Leben
d10-number-life = Das Leben
d10-number-damage = Der Schaden
d10-number-healing = Die Heilung
d10-number-metres = Die Höhe in Metern
d10-number-minutes = Die Zahl der Minuten
d10-number-hours = Die Zahl der Stunden
d10-game = W10-Spiel
d10-constitution = Konstitution
d10-common-statuses = Verängstigt, Übelkeit, Desorientiert
d10-list-attributes = Attribute
d10-list-skills = Fertigkeiten
d10-list-traits = Stunts und Aspekte
d10-list-statuses = Statuseffekte
d10-entry-attribute = Attribut
d10-entry-skill = Fertigkeit
d10-entry-stunt = Stunt
d10-entry-aspect = Aspekt
d10-entry-life = Leben
trait-kind-stunt = Stunt
trait-kind-aspect = Aspekt
edge-source-situation = Situation
edge-source-stunt = Stunt
edge-source-aspect = Aspekt
edge-source-boost = Schub
edge-source-status = Statuseffekt
edge-source-untrained = Ungeübt
edge-source-second-attack = Zwei Angriffe
life-state-conscious = Bei Bewusstsein
life-state-unconscious = Ohnmächtig
life-state-dying = Im Sterben
life-state-dead = Tot
boost-reason-first-use = erster Einsatz einer Fertigkeit
boost-reason-roll = für eine Probe eingesetzt
boost-reason-help = Unterstützung
boost-reason-description = flairhafte Beschreibung
boost-reason-gm = Entscheidung der Spielleitung

## Commands

cmd-d10 = w10
    .about = Das W10-Spiel: würfeln und behalten
cmd-d10-roll = probe
    .about = Auf eine Fertigkeit würfeln; das Attribut sagt, wie viele Würfel du behältst
    .skill = Die Fertigkeit, oder ein bloßes Attribut
    .target = Die Summe, die du erreichen musst
    .advantages = Wie viele Vorteile die Situation gibt
    .disadvantage = Die Situation gibt einen Nachteil
    .boost = Einen Schub für einen Vorteil einsetzen
    .second_boost = Noch einen einsetzen, um aus einem Nachteil einen Vorteil zu machen
cmd-d10-attack = angriff
    .about = Einmal angreifen, oder zweimal mit Nachteil
    .skill = Die Fertigkeit, mit der du angreifst
    .second = In dieser Runde zweimal angreifen, beide Male mit Nachteil
    .target = { cmd-d10-roll.target }
    .advantages = { cmd-d10-roll.advantages }
    .disadvantage = { cmd-d10-roll.disadvantage }
    .boost = Einen Schub für den ersten Angriff einsetzen
    .second_boost = Noch einen einsetzen, bei zwei Angriffen für den zweiten
    .at = Wen du angreifst. Das Ziel antwortet, du trägst den Schaden ein
cmd-d10-pool = wurf
    .about = Würfeln und behalten, ohne Bogen
    .dice = Wie viele W10 du würfelst
    .keep = Wie viele der höchsten du behältst
    .target = { cmd-d10-roll.target }
    .advantages = { cmd-d10-roll.advantages }
    .disadvantage = { cmd-d10-roll.disadvantage }
cmd-d10-set = eintragen
    .about = Einen ganzen Charakter eintragen: als Zeile, oder ohne Werte im Formular
    .values = Etwa so: Nahkampf 2, Einhänder 4 (Nahkampf), Konstitution 3, Leben 12
cmd-d10-attribute = attribut
    .about = Ein Attribut eintragen oder ändern
    .name = Frei wählbar. Die Regeln fürs Leben nutzen Konstitution
    .value = Wie viele Würfel seine Fertigkeiten behalten
cmd-d10-skill = fertigkeit
    .about = Eine Fertigkeit eintragen oder ändern
    .name = Frei wählbar
    .value = Wie viele Würfel du dafür wirfst
    .attribute = Das zugehörige Attribut
cmd-d10-stunt = stunt
    .about = Einen Stunt speichern, um ihn bei Proben zu wählen
    .name = Wie er heißt
    .disadvantage = Er gibt einen Nachteil statt eines Vorteils
cmd-d10-aspect = aspekt
    .about = Einen Aspekt speichern, um ihn bei Proben zu wählen
    .name = { cmd-d10-stunt.name }
    .disadvantage = { cmd-d10-stunt.disadvantage }
cmd-d10-status = status
    .about = Einen Statuseffekt setzen oder entfernen; er gibt von selbst einen Nachteil
    .name = Verängstigt, Übelkeit oder ein anderer
    .fits = Passende Fertigkeiten oder Attribute, mit Kommas. Sonst alle
    .remove = Er ist vorbei
cmd-d10-remove = entfernen
    .about = Attribut, Fertigkeit, Stunt, Aspekt oder Statuseffekt entfernen
    .name = Was vom Bogen soll
cmd-d10-help = helfen
    .about = Einem anderen Charakter helfen; er bekommt einen Schub
    .ally = Wem du hilfst
cmd-d10-boost = schub
    .about = SL: einen Schub geben, etwa für eine flairhafte Beschreibung
    .character = Wer ihn bekommt
    .amount = Wie viele, wenn nicht einer
    .remove = Stattdessen wegnehmen
cmd-d10-life = leben
    .about = Das Leben eines Charakters festlegen
    .maximum = Lebenspunkte ohne Verletzung
    .current = Lebenspunkte im Moment
cmd-d10-damage = schaden
    .about = Schaden nehmen
    .amount = Wie viele Lebenspunkte verloren gehen
cmd-d10-heal = heilen
    .about = Leben zurückbekommen, etwa durch Trank oder Heilkunst
    .amount = Wie viele Lebenspunkte zurückkommen
cmd-d10-fall = sturz
    .about = Stürzen: 1W10/2 Schaden für alle 10 Meter
    .metres = Wie tief
cmd-d10-time = zeit
    .about = SL: Minuten vergehen lassen, in denen Sterbende Leben verlieren
    .minutes = Minuten in der Geschichte
    .character = Nur dieser Charakter statt aller Sterbenden
cmd-d10-stabilise = stabilisieren
    .about = Heilkundige stoppen den Lebensverlust eines sterbenden Charakters
    .character = Wer im Sterben liegt, wenn nicht dein aktiver Charakter
cmd-d10-rest = rast
    .about = Ausruhen und (1 + Konstitution) × Modifikator durch Ärzt*in heilen
    .hours = Stunden Ruhe am Stück, wenn nicht 6
    .doctor = Der Modifikator durch Ärzt*in, etwa 2. Ohne Behandlung ist er 1
cmd-d10-state = zustand
    .about = SL: einen Charakter ohnmächtig werden, aufwachen oder sterben lassen
    .state = Wie es ab jetzt um ihn steht
option-boost = schub
option-second_boost = zweiter_schub
option-second = zweiter_angriff
option-using = mit
    .about = Stunts und Aspekte, die greifen, mit Kommas
option-waive = ohne
    .about = Statuseffekte, die hier nicht passen, mit Kommas
option-who = wer
option-at = auf
option-fits = passt_zu
option-ally = wem
option-amount = menge
option-maximum = maximum
option-current = aktuell
option-metres = meter
option-minutes = minuten
option-hours = stunden
option-doctor = behandlung
option-state = zustand

## Rolls

d10-pool = { $dice } würfeln, { $keep } behalten
d10-total = { $what }: { $total }
d10-attack = { $number }. Angriff
d10-verdict =
    { $met ->
        [yes] **Geschafft**, { $margin } gegen { $target }
       *[no] **Nicht geschafft**, { $margin } gegen { $target }
    }
d10-botch = Patzer
    .told = **Patzer!** Etwas Schlechtes passiert.
d10-missed = SL: Vielleicht war es nur zu laut oder zu langsam.
d10-attempt = Mit { $edge_id ->
        [advantage] Vorteil
       *[disadvantage] Nachteil
    }: { $dice }
    .other = Anderer Wurf ({ $total }): { $dice }
d10-sources = { $edge }: { $sources }
d10-more = { $count } weitere
d10-waived = Nicht angerechnet: { $statuses }
d10-terms = Würfelt { $skill } { $dice }, behält { $attribute } { $keep }
    .bare = Würfelt und behält { $attribute } { $keep }
d10-boosts =
    { $count ->
        [one] 1 Schub
       *[other] { $count } Schübe
    }
    .first-use = Erstmals in dieser Sitzung: +1 Schub
    .spared = Schub nicht nötig, bleibt erhalten
    .held = Schübe übrig: { $count }
d10-reward = SL: Schub für Flair
    .short = SL: Schub
d10-rewarded = Die Beschreibung hat einen Schub eingebracht.

## Life

d10-life = Leben **{ $life }**/{ $maximum }
d10-minutes-left =
    { $minutes ->
        [one] tot in 1 Minute
       *[other] tot in { $minutes } Minuten
    }
d10-stable = stabil
d10-fall-dice = { $count }W10: ({ $dice }) ÷ 2
d10-stabilise = Stabilisieren
d10-minute = SL: Eine Minute vergeht
d10-adjust =
    .damage = W10: Leben abziehen
    .heal = W10: heilen
d10-see-party = Nicht alle Betroffenen haben hier Platz. `/gruppe` zeigt alle.

## The sheet

d10-trait = { $name } ({ $kind }{ $disadvantage ->
        [yes] , Nachteil
       *[no] { "" }
    })
d10-status = Statuseffekt **{ $name }**: Nachteil auf { $fits }
d10-every-roll = alle Proben
d10-on-later-pages = Alle stehen auf den weiteren Seiten des Bogens.
d10-fill-in = W10 ausfüllen
d10-edit = W10 bearbeiten
d10-all-skills = Alle W10-Fertigkeiten
d10-menu = W10-Probe würfeln
    .boost = Mit Schub würfeln
    .part =
        { $boost ->
            [yes] Mit Schub: { $span }
           *[no] { $span }
        }
d10-form =
    { $whole ->
        [yes] W10: { $name }
       *[no] Ergänzen oder ändern: { $name }
    }
d10-form-attributes = Attribute
    .hint = Nahkampf 2, Konstitution 3
d10-form-skills = Fertigkeiten, jede mit ihrem Attribut
    .hint = Einhänder 4 (Nahkampf)
d10-form-life = Maximales Leben
    .hint = 12, oder verletzt 9/12
d10-form-stunts = Stunts, einer pro Zeile
    .hint = Finte
d10-form-aspects = Aspekte, einer pro Zeile
    .hint = (-) steht für einen Nachteil: Jähzornig (-)

## The log

log-d10-roll = **{ $character }** würfelte auf { $what }: **{ $total }**
    .pool = { $what }: **{ $total }**
log-d10-set = Der W10-Bogen von **{ $character }** ist gespeichert.
log-d10-attribute = **{ $character }** hat das Attribut **{ $name } { $value }**.
log-d10-skill = **{ $character }** hat die Fertigkeit **{ $name } { $value }** ({ $attribute }).
log-d10-trait =
    { $disadvantage ->
        [yes] { $kind } von **{ $character }**: **{ $name }**, ein Nachteil, wenn er für eine Probe gewählt wird.
       *[no] { $kind } von **{ $character }**: **{ $name }**, ein Vorteil, wenn er für eine Probe gewählt wird.
    }
log-d10-status = **{ $character }** hat den Statuseffekt **{ $name }**: Nachteil auf { $fits }.
log-d10-remove = **{ $name }** steht nicht mehr auf dem Bogen von **{ $character }**.
log-d10-boost = Schübe von **{ $character }**: { $before } → **{ $boosts }** ({ $reason })
    .at-once = **{ $character }** bekommt einen Schub für den ersten Einsatz einer Fertigkeit und gibt ihn für diese Probe aus.
    .full = **{ $character }** bekommt keinen Schub, denn mehr als { $boosts } kann niemand haben.
d10-was = vorher { $old }
d10-removed = { $entry } entfernt
d10-by = Von { $user }
    .rolled = Gewürfelt von { $user }
log-d10-heal = **{ $character }** heilt **{ $healed }**.
log-d10-help = **{ $character }** hilft: **{ $ally }** bekommt einen Schub.
log-d10-life = Das Leben von **{ $character }** ist eingetragen.
log-d10-state =
    { $state_id ->
        [conscious] **{ $character }** ist wach.
        [unconscious] **{ $character }** ist in Ohnmacht gefallen.
        [dying] **{ $character }** verliert Leben.
       *[dead] **{ $character }** ist gestorben.
    }
log-d10-damage = **{ $character }** nimmt **{ $damage }** Schaden.
log-d10-fall =
    { $damage ->
        [0] **{ $character }** stürzt { $metres } m tief und bleibt heil. Je volle 10 m gibt es 1W10/2, abgerundet.
       *[other] **{ $character }** stürzt { $metres } m tief und nimmt **{ $damage }** Schaden.
    }
log-d10-time =
    { $minutes ->
        [one] Für **{ $character }** vergeht eine Minute.
       *[other] Für **{ $character }** vergehen { $minutes } Minuten.
    }
log-d10-stabilise = **{ $character }** ist stabilisiert und verliert kein Leben mehr.
log-d10-rest =
    { $doctor ->
        [1] **{ $character }** ruht { $hours } Stunden und heilt **{ $healed }**.
       *[other] **{ $character }** ruht { $hours } Stunden, ärztlich versorgt (×{ $doctor }), und heilt **{ $healed }**.
    }

## Refusals

d10-who = { $who ->
        [none] Dieser Charakter
       *[other] **{ $who }**
    }
d10-sheet-of = { $who ->
        [none] dem W10-Bogen
       *[other] dem W10-Bogen von **{ $who }**
    }
error-d10-unknown = Auf { d10-sheet-of } steht „{ $typed }“ nicht unter { $where }. Wähle beim Tippen aus der Liste oder trag es ein mit `/w10 { $where_id ->
        [attributes] attribut
        [traits] stunt
        [statuses] status
       *[skills] fertigkeit
    }`.
error-d10-no-skills = **{ $name }** hat noch keine W10-Fertigkeiten, auch nicht „{ $typed }“. Füll den Bogen hier aus oder mit `/w10 fertigkeit`.
    .offer = { d10-fill-in }
error-d10-not-on-sheet = Auf { d10-sheet-of } steht nichts namens „{ $typed }“. Wähle beim Tippen aus der Liste.
error-d10-fits-nothing = „{ $typed }“ ist auf { d10-sheet-of } weder Fertigkeit noch Attribut. Wähle aus der Liste, oder lass `passt_zu` weg für alle Proben.
error-d10-attribute-missing = **{ $skill }** braucht das Attribut **{ $attribute }**, das auf { d10-sheet-of } fehlt. Trag es ebenfalls ein, etwa mit `/w10 attribut`.
error-d10-attribute-in-use = **{ $skill }** gehört zu **{ $attribute }**. Entferne erst die Fertigkeit oder gib ihr ein anderes Attribut.
error-d10-skill-needs-attribute = Die Fertigkeit **{ $skill }** braucht ihr Attribut in Klammern, etwa so: Einhänder 4 (Nahkampf).
error-d10-keeps-nothing = **{ $attribute }** ist auf { d10-sheet-of } 0, also dürfte **{ $skill }** keinen Würfel behalten. Erhöhe es mit `/w10 attribut`.
error-d10-list-full = Unter { $where } ist auf { d10-sheet-of } Platz für { $limit }. Schaff Platz mit `/w10 entfernen`.
error-d10-unreadable = „{ $typed }“ konnte ich nicht lesen. Nimm ganze Zahlen und Kommas, etwa so: `Nahkampf 2, Einhänder 4 (Nahkampf), Leben 12, Stunt: Finte`.
error-d10-run-together = In „{ $typed }“ erkenne ich nicht, wo der Name endet und ein Wert beginnt. Setz ein Komma dazwischen, oder speichere den Namen mit `/w10 stunt` oder `/w10 aspekt`.
error-d10-title-or-name = „{ $typed }“ sieht aus wie eine Überschrift, die in den ersten Namen läuft. Lass die Überschrift weg, oder trag das Attribut mit `/w10 attribut` ein.
error-d10-short-for-several = „{ $typed }“ kann für { $names } stehen. Schreib es aus.
error-d10-unhurt = { d10-who } ist unverletzt. `/w10 leben` erhöht das Maximum.
error-d10-entered-twice = **{ $name }** kommt zweimal vor. Gib es nur einmal an.
error-d10-too-few-boosts =
    { $held ->
        [0] { d10-who } hat keinen Schub übrig. Einen gibt es für Unterstützung, eine flairhafte Beschreibung oder den ersten Einsatz einer Fertigkeit in der Sitzung.
       *[other] So viele Schübe stehen nicht auf { d10-sheet-of }, nur { $held }. Nimm weniger.
    }
error-d10-no-second-attack = Ein zweiter Angriff kostet einen Nachteil, und mehr als einen gibt es nicht. Dieser Wurf hat schon einen: **{ $cause }**. Greif nur einmal an.
error-d10-help-self = **{ $name }** kann sich nicht selbst unterstützen. Nenne jemand anderen.
error-d10-already-rewarded = Für diese Beschreibung gab es den Schub schon. Weitere gibt `/w10 schub`.
error-d10-no-life = Auf { d10-sheet-of } steht noch kein Leben. Trag es mit `/w10 leben` ein.
error-d10-no-constitution = Sterben und Heilung hängen vom Attribut **Konstitution** ab, und das fehlt auf { d10-sheet-of }. Trag es mit `/w10 attribut` ein.
d10-go-on =
    { $gm ->
        [yes] Fortfahren?
       *[no] Nur die Spielleitung kann das zurücknehmen. Fortfahren?
    }
    .offer = Ja, fortfahren
error-d10-death =
    { $life ->
        [none] Das tötet **{ $who }**.
       *[other] Das tötet **{ $who }** (Leben dann: { $life }).
    } { d10-go-on }
    .offer = { d10-go-on.offer }
error-d10-deadly-blow = { $amount } Schaden können **{ $who }** töten. Nur die Spielleitung kann das zurücknehmen. Fortfahren?
    .offer = { d10-go-on.offer }
error-d10-deadly-fall = Ein Sturz aus { $metres } m kann **{ $who }** töten (Leben: { $life }). { d10-go-on }
    .offer = { d10-go-on.offer }
error-d10-deadly-time =
    { $minutes ->
        [one] Eine weitere Minute
       *[other] Eine Wartezeit von { $minutes } Minuten
    } tötet **{ $who }**. Fortfahren?
    .offer = { d10-go-on.offer }
error-d10-risk-moved-on = Das Leben von **{ $who }** steht seit dieser Frage bei { $life }. Führe den Befehl noch einmal aus.
error-d10-dead = { d10-who } ist tot. Das ändert nur die Spielleitung, mit `/w10 leben`, `/w10 zustand` oder `/rückgängig`.
error-d10-unconscious =
    { $state_id ->
        [dying] { d10-who } ist ohnmächtig, liegt im Sterben und kann nicht handeln. Heilkundige stoppen das mit `/w10 stabilisieren`.
       *[unconscious] { d10-who } ist ohnmächtig und kann nicht handeln. Das endet, wenn das Leben nach `/w10 rast` über 0 liegt oder die Spielleitung es sagt.
    }
error-d10-not-dying = { d10-who } liegt nicht im Sterben, also bleibt alles, wie es ist. `/gruppe` zeigt, wie es allen geht.
error-d10-nobody-dying = Niemand liegt im Sterben, also ändern die Minuten nichts. Zum Heilen gibt es `/w10 rast`.
error-d10-life-moved-on = Das Leben von **{ $who }** steht inzwischen bei { $life }. Nimm die neueste Nachricht oder `/w10 zeit`.
error-d10-rest-while-dying = { d10-who } liegt im Sterben und heilt nicht durch Rast. Erst braucht es Heilkundige und `/w10 stabilisieren`.
error-d10-rest-too-short = Eine Rast von { $hours } Std. heilt nichts. Es braucht mindestens { $least } Stunden am Stück.
error-d10-bad-doctor = Der Modifikator durch Ärzt\*in muss zwischen 0 und { $limit } liegen. Lass ihn weg, wenn niemand behandelt.
error-d10-state-against-life = „{ $state }“ passt nicht zu { $life } Leben auf { d10-sheet-of }. Ändere auch das Leben; `/w10 leben` legt es fest.
