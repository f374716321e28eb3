## The GM's screen, and a player's More

party-more = Mehr
party-gm = SL
screen = Spielleitungsschirm
    .nothing = Der Tisch wartet auf niemanden.
    .waiting = Der Tisch wartet auf:
    .more = Und { $count } weitere.
    .refresh = Aktualisieren
    .games = Knöpfe eines anderen Spiels…
    .switch = Einen anderen Charakter spielen…
    .elsewhere = Dort ist etwas offen
error-tool-idle = Die Lage hat sich geändert, und dieser Knopf hat gerade nichts zu tun.

## Buttons, which also give their forms a title

tool-call = Probe fordern
tool-fear = Furcht
tool-harm = Schaden
tool-heal = Heilen
tool-rest = Rast
tool-fight = Kampf
tool-cast = Besetzung
tool-npcs = NSC
tool-clue = Hinweis
tool-undo = Rückgängig
tool-start-session = Sitzung beginnen
tool-end-session = Sitzung beenden
tool-conflict = Konflikt
tool-hand = { conflict-my-hand }
tool-force = Erzwingen
tool-end-conflict = Konflikt beenden
tool-roll = Würfeln mit…
tool-oppose = Vergleich
tool-attack = Angreifen
tool-care = Pflegen
tool-recover = Genesen
tool-help = Helfen
tool-life = Leben
tool-status = Status
tool-test = Probe
tool-equip = Ausrüsten
tool-dice = Würfel

## The fields of their forms

tool-list-cut = Nur die ersten 25 stehen hier. Der Befehl nimmt alle.
tool-field-who = Wer
tool-field-skill = Fertigkeit
tool-field-against = Gegen
tool-field-kind = Art
tool-field-rollers = Wer würfeln muss
    .hint = Sie werden angepingt. Ohne Auswahl können alle würfeln.
tool-field-difficulty = Schwierigkeit
tool-field-stakes = Was auf dem Spiel steht
tool-field-extras = Sonst noch etwas?
    .together = Alle würfeln gleichzeitig, ohne Hilfe
    .advantage = Deinen Vorteil einsetzen
    .helper = Jemand hilft
    .second-helper = Eine zweite Person hilft
    .third-helper = Eine dritte Person hilft
    .secret = Nur du und die SL sehen es
    .lethal = Ein Kampf auf Leben und Tod
    .auto = Der Bot spielt die Figur
tool-field-fear = Furchtwert
tool-field-harm = Was die Figur erleidet
tool-field-ailment = Nur dies
    .hint = Ohne Auswahl heilt alles außer kritischen Verletzungen.
tool-field-rest = Was bei allen in der Gruppe heilt
    .all = Alle Zustände und Gebrochen
    .some =
        { $count ->
            [one] 1 Zustand
           *[other] { $count } Zustände
        }
tool-field-items = { pool-source-item }
tool-field-bonus = Mehr oder weniger Würfel
tool-field-patients = Wen du pflegst
tool-field-care = Wie
    .broken = Jemanden behandeln, der Gebrochen ist
    .broken-mental = Dasselbe, zuerst für den Geist
    .day = Ein Tag Pflege, für eine oder mehrere Figuren
    .day-mental = Ein Tag Pflege, zuerst für den Geist
tool-field-target = Zielwert
tool-field-life = Was geschieht
    .damage = Schaden
    .heal = Heilung
    .fall = Ein Sturz aus so vielen Metern
tool-field-amount = Wie viel
tool-field-resting = Wer sechs Stunden rastet
tool-field-doctor = Modifikator durch Ärzt*in
    .hint = Etwa 2. Ohne Behandlung leer lassen.
tool-field-status = Ein neuer Statuseffekt
    .hint = { d10-common-statuses }
tool-field-fits = Wozu er passt
    .hint = Ohne Auswahl passt er zu allen Proben.
tool-field-over = Oder einer, der vorbei ist
tool-field-intent = { conflict-form-intent }
    .hint = { conflict-form-intent.hint }
tool-field-value = Der zu erreichende Wert
tool-field-weapon = Waffe
tool-field-armour = Rüstung
tool-field-dice = Die Würfel
    .hint = 2w6+3
tool-field-name = Name des NSC
tool-field-count = Wie viele, wenn mehr als einer
tool-field-like = Eine Kopie von
tool-field-prepared = Einen vorbereiteten Hinweis enthüllen
    .hint = Oder schreib unten einen neuen.
tool-field-title = Titel eines neuen Hinweises
tool-field-text = Was er besagt
tool-field-finder = Wer ihn erfährt
    .table = Der ganze Tisch
    .later = Noch niemand: für später aufheben
    .only = Nur { $name }

## Their refusals

error-clue-one-way = Ein vorbereiteter Hinweis wird unverändert dem ganzen Tisch enthüllt. Wähle nur ihn, oder schreib einen neuen, ohne einen vorbereiteten zu wählen.
error-clue-untitled = Gib dem Hinweis einen Titel, oder wähle einen vorbereiteten.
error-care-one-at-a-time = Gebrochene werden einzeln behandelt. Wähle eine Figur oder einen Tag Pflege.
error-d10-one-status = Nenne entweder einen neuen Statuseffekt, oder wähle einen, der vorbei ist.
error-d10-doctor-no-number = „{ $typed }“ ist keine Zahl. Gib den Modifikator ein, etwa 2 oder 1,5.
error-undo-on-table = Deine letzte Änderung an **{ $title }** zurücknehmen?
    .offer = Zurücknehmen

## Introducing NPCs

introduce = Vorstellen
    .menu = Vorstellen…
introduced =
    { $count ->
        [one] { $names } tritt auf
       *[other] { $names } treten auf
    }
log-sheet-introduce = **{ $character }** wurde vorgestellt.
error-introduce-notes = Die Spielenden kennen diese Notizen zu **{ $names }** nicht, die nicht als geheim markiert sind. Sollen sie mit erscheinen?
    .name = Nur der Name
    .notes = Mit diesen Notizen
error-introduce-no-npc = **{ $name }** ist jetzt ein Spielercharakter, den alle nennen können.
error-introduced-already = { $name } wurde gerade vorgestellt.
