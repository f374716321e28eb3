## Values, gear and injuries in words

vaesen-toughness =
    { $kind_id ->
        [physical] Körperliche Zähigkeit { $points }
       *[mental] Geistige Zähigkeit { $points }
    }
vaesen-track =
    { $steps ->
        [none] keine Leiste
       *[other] Leiste ({ $steps })
    }
vaesen-gear =
    .damage = Schaden { $damage }
    .protection = Schutz { $dice }
    .edit = { $name } ändern
    .add = Talent oder Ausrüstung hinzufügen
    .count = Talente und Ausrüstung: { $count }
vaesen-fatal = tödlich
vaesen-permanent = dauerhaft
vaesen-clock = ohne Pflege tödlich: noch { $time }
    .out = tödlich, und die Zeit ist um
time-unit-rounds = Runden
    .count =
        { $count ->
            [one] 1 Runde
           *[other] { $count } Runden
        }
time-unit-minutes = Minuten
    .count =
        { $count ->
            [one] 1 Minute
           *[other] { $count } Minuten
        }
time-unit-hours = Stunden
    .count =
        { $count ->
            [one] 1 Stunde
           *[other] { $count } Stunden
        }
time-unit-days = Tage
    .count =
        { $count ->
            [one] 1 Tag
           *[other] { $count } Tage
        }

## Refusals

error-vaesen-no-such-pool = Dieser Bogen hat keinen Wert für { $pool }. Die SL gibt ihn einem NSC mit `/vaesen setzen`.
error-too-many-steps = Eine Leiste hat höchstens { $limit } Stufen. Lass einige weg.
error-values-unknown = Keine Fertigkeit und kein Attribut heißt „{ $typed }“, deshalb wurde nichts gesetzt. Prüfe die Schreibweise. Ausrüstung schreibst du so: `Keule (Nahkampf +1, Schaden 1)`.
error-values-gear-count = Ausrüstung hat hier keine Anzahl, darum wurde nichts eingetragen. Lass die Zahl in „{ $typed }“ weg, oder zähle mit `/zähler setzen`. Ein Bonus braucht sein Vorzeichen: `Dietriche +2`.
error-values-range = Der Bogen führt keine Reichweite, deshalb wurde nichts gesetzt. Lass „{ $typed }“ weg.
error-values-ambiguous = „{ $typed }“ kann mehreres bedeuten: { $skills }. Es wurde nichts gesetzt. Schreib den Namen aus.
error-creature-has-no-skills = Ein Wesen hat nur Macht, Körperbeherrschung, Magie und Manipulation, deshalb wurde nichts gesetzt. Lass { $skills } weg.
error-creature-has-no-toughness = Ein Wesen hat eine Leiste statt Zähigkeit, deshalb wurde nichts gesetzt. Gib ihm eine wie `Leiste (Rasend +1, Fort)`.
error-not-a-creature = Nur ein Wesen hat Furcht und eine Leiste, deshalb wurde nichts gesetzt. Ein NSC wird zum Wesen, wenn du ihm mit `/vaesen setzen` Macht oder Körperbeherrschung gibst.
error-values-for-npcs = **{ $name }** ist ein Spielercharakter, und nur NSC haben Zähigkeit, Magie oder die Werte eines Wesens. Es wurde nichts gesetzt. Nenne mit `charakter` einen NSC.
error-vaesen-stays-broken = **{ $name }** ist Gebrochen, und das würde es beenden, deshalb wurde nichts geändert. Bitte jemanden um `/vaesen pflegen` oder die SL um `/sl heilen`.
error-vaesen-keeps-injuries = Das würde kritische Verletzungen von **{ $name }** entfernen oder ändern: { $injuries }. Es wurde nichts geändert. Bitte die SL darum.
error-item-gone = **{ $name }** hat dieses Talent oder diese Ausrüstung nicht mehr. Füge es mit `/vaesen gegenstand` wieder hinzu.
error-item-name-taken = **{ $name }** hat schon **{ $item }**. Wähle einen anderen Namen oder ändere den vorhandenen Eintrag.
error-cast-line =
    Es wurde kein NSC angelegt. Zeile { $line }, „{ $typed }“:
    { $cause }
error-cast-run-together = Ich erkenne nicht, wo in „{ $typed }“ der Name beginnt. Setze vor jeden Namen ein Semikolon, oder lass die Option weg und füge den Text ins Formular ein.
error-cast-gear-or-name = Ich erkenne nicht, ob „{ $typed }“ zur Liste darüber gehört oder der nächste NSC ist. Setze einen Doppelpunkt hinter einen Namen, oder einen Strich vor jeden Eintrag der Liste.
error-cast-name-twice = **{ $name }** steht zweimal in dieser Besetzung. Gib einem von beiden einen anderen Namen.
error-cast-no-name = Beginne mit einem Namen und einem Doppelpunkt, etwa `Schläger x3: Physis 4, Zähigkeit 2/1`.
error-cast-too-large = Eine Besetzung legt 1 bis { $limit } NSC an. Ändere die Anzahl oder teile sie auf.

## The sheet

vaesen-before = Vorher: { $what }
vaesen-unchanged = Es wurde nichts geändert.
vaesen-later =
    { $injuries ->
        [0] Die Leiste steht auf der nächsten Seite.
       *[other] Auf den nächsten Seiten: kritische Verletzungen ({ $injuries })
    }
vaesen-wear = Zähigkeit: { $points }
    .points = { $kind } **{ $left }** von { $most }
    .unhurt = Unverletzt
    .step = **{ $step }**, Stufe { $ticked } von { $steps }
    .restore = { $kind } +1
    .clear = Eine Stufe löschen
vaesen-values =
    .words = Zähigkeit, Belastbarkeit, Leiste, Rüstung, Schutz
    .creature = Die Werte eines Wesens
    .pools = Werte und Furcht
    .pools-hint = Macht 8, Furcht 2/1
    .track = Leiste, eine Stufe pro Zeile
    .track-hint = Rasend +1
    .more = Zähler und Ausrüstung, falls gewünscht
    .more-hint = Ressourcen 4, Revolver (Fernkampf +2, Schaden 2)
    .npc = Zähigkeit oder die Werte eines Wesens
    .npc-hint = Zähigkeit 2/1, oder: Macht 8, Körperbeherrschung 6, Magie 9, Furcht 2/1
log-vaesen-restore = **{ $character }** erholt sich: { $what }.
    .track = **{ $character }** erholt sich: angekreuzte Stufen { $change }.

## Talents and gear

sheet-tab-gear = Talente und Ausrüstung
vaesen-item-form = Talent oder Ausrüstung
    .name = Name
    .sort = Was es ist
    .removed = Entfernen
    .effects = Wirkungen, falls es welche hat
    .effects-help = Etwa: +2 Bildung, Furcht, geistige Genesung, Schaden 2, Schutz 3, ignoriert körperliche Zustände
    .talent-help = Etwa: +2 Bildung, Furcht, geistige Genesung, Schaden 2, ignoriert körperliche Zustände
    .words = immer, Schaden, Schutz, ignoriert, Zustände, Genesung
    .counts = Wann sie zählen
    .usual = Würfel auf Fertigkeiten, wenn ich sie dazunehme, der Rest immer
    .always = Immer
    .named = Nur wenn ich es zu einem Wurf dazunehme
    .description = Beschreibung
error-effect-unknown = „{ $typed }“ ist keine Wirkung, die ich kenne, deshalb wurde nichts gesetzt. Wirkungen schreibst du wie `+2 Bildung, immer`, `Schaden 2` oder `ignoriert körperliche Zustände`. Andere Worte gehören in die Beschreibung.
error-effect-no-number = „{ $typed }“ braucht eine ganze Zahl, deshalb wurde nichts gesetzt. Schreib es wie `Schaden 2`.
error-effect-ignores = Ich kann „{ $typed }“ nicht lesen, deshalb wurde nichts gesetzt. Zustände werden bei Fertigkeiten oder für eine Art ignoriert: `ignoriert Zustände bei Kraft`, `ignoriert geistige Zustände`.
error-effect-twice =
    { $bonus ->
        [yes] Ein Talent oder Gegenstand hat einen Bonus für alle seine Fertigkeiten, deshalb wurde nichts gesetzt. Für zwei trägst du es zweimal ein, unter zwei Namen.
       *[no] Schaden oder Schutz hat zwei Werte bekommen, deshalb wurde nichts gesetzt. Behalte einen davon.
    }

## A cast

vaesen-cast =
    { $count ->
        [one] 1 neuer NSC
       *[other] { $count } neue NSC
    }
    .form = Eine Besetzung aus NSC
    .label = Einer pro Zeile: Name, Anzahl, Werte
    .hint = Schläger x3: Physis 4, Nahkampf 2, Zähigkeit 2/1, Keule (Nahkampf +1, Schaden 1)
    .next = `/gruppe` mit `nsc` listet sie auf, und `/rückgängig` nimmt alle zurück.

## Commands

cmd-gm-cast = besetzung
    .about = NSC und Wesen samt Werten aus Textzeilen anlegen
    .lines = Zum Beispiel: Schläger x3: Physis 4, Zähigkeit 2/1; ohne Angabe ein Formular
cmd-vaesen-track = leiste
    .about = Einem Wesen die Stufen geben, die Schaden ankreuzt
    .steps = Zum Beispiel: Rasend +1, Hinkend -1, Fort
option-lines = zeilen
option-steps = stufen
option-damage = schaden
    .about = Der Schaden einer Waffe, oder was ein Talent dazugibt
option-protection = schutz
    .about = Die Würfel einer Rüstung; ihr Bonus ist dann ihr Abzug auf Beweglichkeit
option-description = beschreibung
    .about = Was es tut, in deinen Worten; - entfernt die Beschreibung
option-always = immer
    .about = Ob es in jedem passenden Wurf von selbst zählt
option-ignores = ignoriert
    .about = Die Fertigkeiten, oder körperlich oder geistig, bei denen es Zustände ignoriert; - für keine

## Help

help-topic-vaesen-sheets = Vaesen: Charaktere, Ausrüstung und NSC
    .text =
        - **Ein neuer Charakter:** `/bogen erstellen`, dann **Vaesen ausfüllen** und drei Formulare. **Zur Person** zeigt, wer er ist; Trauma und dunkles Geheimnis sind von Anfang an geheim.
        - **Alles auf einmal** fügst du in eines der Formulare oder in `/vaesen setzen` ein: `Archetyp: Fährmann, Alter 42, Logik 4`.
        - **Wirkungen** schreibst du wie `+2 Bildung, immer`, `+1 geistige Genesung`, `Schaden 2` oder `ignoriert körperliche Zustände`.
        - **Werte:** Tippe auf dem Bogen auf **Werte ändern** oder füge sie in `/vaesen setzen` ein. Dort geht auch `Ressourcen 4, Erfahrung 2`.
        - **Talente und Ausrüstung:** Tippe auf dem Bogen auf diese Schaltfläche oder nutze `/vaesen gegenstand`. Beim Würfeln per Tippen wird angeboten, was zur Fertigkeit passt oder einen Bonus ohne Fertigkeiten hat.
        - **Eine Waffe** hat Schaden, und der eines Talents kommt dazu. **Eine Rüstung** hat Schutz, und ihr Abzug auf Beweglichkeit zählt von selbst.
        - **Die SL** legt NSC mit `/sl besetzung` an, einen pro Zeile: `Schläger x3: Physis 4, Zähigkeit 2/1, Keule (Nahkampf +1, Schaden 1)`.
        - **Zähigkeit** ersetzt die Zustände eines NSC. Jeder verlorene Punkt kostet einen Würfel, und bei 0 ist er Gebrochen.
        - **Ein Wesen** hat vier Werte, Furcht und eine Leiste, deren letzte angekreuzte Stufe zählt: `Der Nöck: Macht 8, Körperbeherrschung 6, Furcht 2/1, Leiste (Rasend +1, Fort)`.
