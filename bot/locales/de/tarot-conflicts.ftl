## Commands

cmd-conflict = konflikt
    .about = Tarot-Konflikte: geheime Züge, gleichzeitig aufgedeckt
cmd-conflict-start = starten
    .about = Einen Konflikt in diesem Kanal eröffnen
    .skill = Die Fertigkeit, die du meistens einsetzt
    .kind = Nahkampf, wenn du nichts anderes wählst
    .lethal = Ein Kampf auf Leben und Tod, bei dem niemand erhöhen kann
    .deadline = Zeit pro Runde, etwa 5m, 8h oder 2d
cmd-conflict-join = beitreten
    .about = Dem Konflikt beitreten oder vor Beginn die Absicht ändern
    .skill = Die Fertigkeit, die du meistens einsetzt
cmd-conflict-begin = beginnen
    .about = Die ersten Karten austeilen
cmd-conflict-hand = hand
    .about = Deine Karten sehen und deinen Zug wählen, nur für dich
cmd-conflict-status = status
    .about = Den Stand und die letzte Runde sehen
cmd-conflict-concede = aufgeben
    .about = Der Gegenseite ihre Absicht lassen, mit einem „aber …“
    .but = Dein Vorbehalt, etwa „du verletzt mich nicht“
cmd-conflict-raise = erhöhen
    .about = Die Niederlage ablehnen und den Einsatz erhöhen
    .intent = Deine neue Absicht, bei der mehr auf dem Spiel steht
    .lethal = Einen Kampf auf Leben und Tod daraus machen
cmd-conflict-leave = verlassen
    .about = Deinen Charakter aus einem Konflikt nehmen, von jedem Kanal aus
cmd-conflict-force = erzwingen
    .about = SL: für alle Fehlenden Defensiv spielen oder die Niederlage annehmen
cmd-conflict-damage = schaden
    .about = SL: den Schaden eines Charakters berichtigen
    .character = Wessen Schaden
    .boxes = Wie viele Kästchen insgesamt angekreuzt sein sollen, 0 bis 5
cmd-conflict-remove = entfernen
    .about = SL: einen Charakter aus seinem Konflikt nehmen
    .character = Wer ausscheidet
cmd-conflict-end = beenden
    .about = SL: den Konflikt hier und jetzt beenden
option-intent = absicht
    .about = Was du bekommst, wenn du gewinnst
option-side = seite
    .about = Name eines Teams oder Verbündeten. Sonst stehst du allein
option-lethal = tödlich
option-deadline = frist
option-auto = auto
    .about = Den Bot diesen Charakter spielen lassen
option-but = aber
option-boxes = kästchen

## The game's words

maneuver-offensive = Offensiv
maneuver-preparatory = Vorbereitend
maneuver-defensive = Defensiv
conflict-kind-melee = Nahkampf
conflict-kind-firefight = Feuergefecht
conflict-kind-social = Sozialer Konflikt
conflict-kind-space = Raumkampf
conflict-phase-gathering = Aufstellung
conflict-phase-fighting = läuft
conflict-phase-decided = entschieden
conflict-phase-ended = vorbei
actor-state-choosing = ⏳ wählt
actor-state-ready = ✅ bereit
actor-state-out = außer Gefecht
actor-state-conceded = hat aufgegeben
actor-state-won = hat gewonnen
actor-state-lost = hat verloren
actor-state-deciding = ⏳ annehmen oder erhöhen?
actor-state-accepted = nimmt die Niederlage an
actor-state-raised = hat erhöht
actor-state-laying = ⏳ legt Karten
actor-state-waiting = legt später
departure-left = hat den Konflikt verlassen
departure-removed = wurde von der Spielleitung aus dem Konflikt genommen
departure-left-server = scheidet aus, weil die spielende Person den Server verlassen hat
conflict-round = Runde { $round }
conflict-minutes =
    { $count ->
        [one] 1 Minute
       *[other] { $count } Minuten
    }
conflict-hours =
    { $count ->
        [one] 1 Stunde
       *[other] { $count } Stunden
    }
conflict-days =
    { $count ->
        [one] 1 Tag
       *[other] { $count } Tage
    }

## Buttons, menus and forms

conflict-join =
    { $raised ->
        [yes] Absicht ändern
       *[no] Beitreten
    }
conflict-begin = Beginnen
conflict-my-hand = Meine Hand
conflict-leave = Verlassen
conflict-cancel = Abbrechen
conflict-resume = Fortsetzen
conflict-accept = Annehmen
conflict-raise = Erhöhen
conflict-lock = Festlegen
conflict-lay = Legen
conflict-more =
    { $shown ->
        [yes] Weniger
       *[no] Mehr
    }
conflict-narrate = Erzählen
conflict-hand-over = Übergeben
conflict-concede = Aufgeben
conflict-to-channel = Zum Kanal
conflict-menu =
    .test = Probenkarte
    .extra = Zusatzkarten
    .discard = Abwerfen
    .target = Ziel
    .skill = Fertigkeit
    .kind = Art
    .actor = Charakter
    .more = Weitere Fertigkeiten …
    .temporary = Temporär
conflict-form-intent = Absicht
    .hint = Was du bekommst, wenn du gewinnst
conflict-form-character = Charakter
    .hint = Dein aktiver Charakter, wenn du nichts einträgst
conflict-form-skill = Fertigkeit
    .hint = Die beste, wenn du nichts wählst. Du kannst sie rundenweise wechseln
conflict-form-side = Seite
    .hint = Verbündete greifen einander nicht an und gewinnen gemeinsam
    .alone = Allein
    .with = Mit { $names }
conflict-form-but = Sie bekommen ihre Absicht, aber …
    .title = { $name } gibt auf
    .hint = du verletzt mich nicht
conflict-form-raise = Deine neue Absicht
    .title = { $name } erhöht
    .hint = Wie du die Niederlage überwindest und was nun auf dem Spiel steht
conflict-form-lethal = Auf Leben und Tod
    .choice = Ja, und niemand kann noch einmal erhöhen
conflict-form-narrate = Was geschieht?
    .title = Runde { $round }: { $name } erzählt
    .hint = Der Text kommt unter die Runde und ins Protokoll
conflict-which = Für wen?
conflict-which-conflict = Du bist in mehreren Konflikten. Welche Hand möchtest du sehen?

## The board

conflict-board =
    { $phase_id ->
        [gathering] Ein Konflikt bahnt sich an
        [fighting] Konflikt · Runde { $round }
       *[other] Konflikt · { $phase }
    }
    .lethal = **auf Leben und Tod**
    .deadline = { $time } pro Runde
    .raises =
        { $count ->
            [one] Einsatz einmal erhöht
           *[other] Einsatz { $count }-mal erhöht
        }
    .open = offene Karten
conflict-auto = vom Bot gespielt
conflict-borrowed = in Vertretung
conflict-side = Seite: { $side }
conflict-temporary = temporäre Karten: { $count }
conflict-gathering =
    { $raised ->
        [yes] Wer gewonnen hat, darf die Absicht ändern. Seid ihr euch über den neuen Einsatz einig, tippt auf **Beginnen**.
       *[no] Tippt auf **Beitreten** und nennt eine Absicht. Seid ihr euch über den Einsatz einig, tippt auf **Beginnen**.
    }
conflict-due = Die Frist endet { $when }
conflict-closed-dms = Ich kann { $users } keine DM schicken. Mit **Meine Hand** geht es hier weiter.
conflict-paused = Das Spiel pausiert, weil seit { $rounds } Runden kein Mensch gehandelt hat. Leg einen Zug fest oder tippe auf **Fortsetzen**.
conflict-choose-again = Die Lage hat sich geändert. Neu festlegen: { $names }.
conflict-reminder =
    { $owed_id ->
        [choosing] { $users }: Der Tisch wartet auf { $names }. Die Frist endet { $when }, dann spiele ich für alle Fehlenden Defensiv.
        [laying] { $users }: Der Tisch wartet auf { $names }. Die Frist endet { $when }, dann geht es ohne Zusatzkarten weiter.
       *[deciding] { $users }: Der Tisch wartet auf { $names }. Die Frist endet { $when }, dann gilt Schweigen als **Annehmen**.
    }
conflict-by = Von { $gm } für { $users } erledigt.
conflict-stand-in = Du hältst jetzt die Hand von **{ $name }**, und { $user } sieht sie nicht. Mit **Übergeben** gibst du sie ab, jetzt oder später.
conflict-removed = Die Spielleitung hat { $name } aus dem Konflikt genommen. Du hast nichts mehr zu spielen.
conflict-notify =
    .hand = { $names }: Wähle deinen Zug für Runde { $round }
    .lay = { $names }: Du legst jetzt Zusatzkarten in Runde { $round }
    .reveal = Runde { $round } ist aufgedeckt. Erzählrecht: { $names }
    .reminder = Im Konflikt läuft die Zeit ab für { $names }
    .raised = Der Einsatz ist erhöht, ein neuer Konflikt wartet auf den Beginn
    .for-you = Die Spielleitung hat im Konflikt für { $names } gehandelt
conflict-won =
    { $count ->
        [one] { $names } gewinnt
       *[other] { $names } gewinnen
    }
    .narrate = Wer gewinnt, erzählt, wie die Absicht wahr wird, und nicht mehr.
conflict-no-winner =
    { $called_off ->
        [yes] Der Konflikt wurde abgebrochen
       *[no] Niemand steht mehr, also gewinnt niemand
    }
conflict-but = **{ $name }** hat aufgegeben, aber … { $but }
    .short = Aber … { $but }
conflict-deciding = { $names }: **Annehmen** oder **Erhöhen**? Erhöhen kostet ein gesperrtes Kästchen.
    .last-box = { $names }: Es bleibt nur **Annehmen**, denn Erhöhen würde das fünfte Kästchen sperren.
conflict-ended =
    { $raised ->
        [yes] Der Einsatz wurde erhöht, es geht in einem neuen Konflikt weiter.
       *[no] Der Konflikt ist vorbei, sein Schaden wird gestrichen.
    }

## The picker

conflict-offer =
    .sealed = Wert **{ $value }**, Effekt { $effect }
    .open = Wert **{ $value }**
conflict-against = Gegen { $opponents }
conflict-worth =
    { $final ->
        [yes] **Wert { $value }, Effekt { $effect }**
       *[no] **Wert { $value }**, Zusatzkarten später
    }
conflict-harmless = Deine Waffe durchdringt diese Rüstung nicht, der Angriff bliebe ohne Schaden.
conflict-suits =
    { $count ->
        [one] Zusatzkarten müssen die Farbe der Probenkarte haben.
       *[other] Du darfst Karten aus bis zu { $count } Farben legen.
    }
conflict-discarding = wirft { $cards } ab
conflict-help = Regeln
    .maneuver = Tippe nun auf ein Manöver.
    .value = **Wert** ist Probenkarte plus Fertigkeit. **Effekt** ist die Zahl deiner gelegten Karten.
    .offensive = **Offensiv** macht den Effekt als Schaden, schützt aber nicht.
    .preparatory = **Vorbereitend** stoppt niedrigere Werte und bringt den Effekt als Karten.
    .defensive = **Defensiv** stoppt niedrigere Werte und ausgeglichene Effekte. Der Rest heilt.
    .taps = Tippe: Manöver, Farbe, **Festlegen**.
conflict-locked = ✅ **Festgelegt:** { $play }
    .instead = Noch nicht festgelegt: { $play }
    .change = Bis zum Aufdecken kannst du dich umentscheiden.
conflict-still-choosing = Noch nicht bereit: { $names }.
conflict-outdated = ⚠️ Diese Nachricht war veraltet, darum ist eben nichts geschehen. Prüfe den Zug und tippe noch einmal.
conflict-tests = Offen · Runde { $round }
    .turn = Zusatzkarten werden vom höchsten Wert abwärts gelegt.
    .waiting = Warten auf die Zusatzkarten von { $names }.
    .help = Du bist dran. Jede Zusatzkarte bringt 1 Effekt. Tippe auf **Legen**, mit oder ohne Karten.
conflict-last-lock = ✅ **Festgelegt.** Dein Zug war der letzte in Runde { $round }. Aufgedeckt wird im Kanal, und auch `/konflikt status` zeigt es.
conflict-round-revealed = Runde { $round } ist vorbei.
conflict-no-cards = Du hast keine Karten zu spielen. Der Konflikt geht im Kanal weiter.

## The reveal

conflict-play = { $maneuver } → { $target } · Wert **{ $value }**, Effekt { $effect }
conflict-forced = erzwungen
conflict-attack =
    .worked = { $name } fügte { $target } { $dealt } Schaden zu.
    .outvalued = { $name } wurde von { $target } gestoppt: Wert { $their_value } schlägt { $value }.
    .matched = { $name } wurde von { $target } gestoppt: Effekt { $their_effect } reicht gegen { $effect }.
    .harmless = { $name } durchdrang die Rüstung von { $target } nicht, daher Effekt 0.
    .needless = { $name } fand { $target } schon außer Gefecht, durch einen Wert über { $value }.
conflict-fell =
    { $name } war vor { $maneuver_id ->
        [offensive] dem Angriff
       *[other] dem Ziehen
    } **außer Gefecht**, denn Wert { $blow } kommt vor { $value }.
# The start of a sentence in conflict-cards or conflict-healing.
conflict-subject =
    { $count ->
        [0] { $name }
       *[other] { $name } stoppte { $names } und
    }
conflict-cards =
    .held =
        { $subject } hat { $count ->
            [one] 1 temporäre Karte
           *[other] { $count } temporäre Karten
        } für die nächste Runde.
    .short = { $subject } hat { $count } von { $effect } temporären Karten: Stapel leer oder Hand voll.
    .too-late = { $subject } zieht keine Karten, denn es bleibt keine Runde zu spielen.
    .unstopped = { $subject } bereitete sich ungestört vor.
    .outvalued = { $subject } zieht keine Karten, denn { $target } hatte Wert { $their_value } gegen { $value }.
    .matched = { $subject } zieht keine Karten, denn { $target } wehrte mit Effekt { $their_effect } gegen { $effect } ab.
conflict-healing =
    .healed =
        { $spent ->
            [0] { $subject } heilte { $healed }.
           *[other] { $subject } heilte { $healed }, nachdem die Abwehr { $spent } von Effekt { $effect } gekostet hatte.
        }
    .unhurt = { $subject } nahm keinen Schaden, zu heilen gab es nichts.
    .spent = { $subject } brauchte Effekt { $effect } ganz zur Abwehr, zum Heilen blieb nichts.
    .outvalued = { $subject } konnte nicht heilen, denn { $target } hatte Wert { $their_value } gegen { $value } und Effekt { $their_effect } gegen { $effect }.
    .matched = { $subject } konnte nicht heilen, denn { $target } wehrte mit Effekt { $their_effect } gegen { $effect } ab.
conflict-remedy =
    .offensive = Der Angriff ließ { $name } ungeschützt. Defensiv mit Effekt { $top_effect } oder mit Wert über { $top_value } hätte { $names } gestoppt.
    .preparatory = Gegen { $names } brauchte { $name } einen Wert über { $top_value } oder Defensiv mit Effekt { $top_effect }.
    .defensive = Für { $name } reichte es nicht: Gegen { $names } brauchte es Effekt { $top_effect } (statt { $effect }) oder einen Wert über { $top_value } (statt { $value }).
conflict-out = { $name } ist **außer Gefecht**.
conflict-temporary-lost =
    { $count ->
        [one] { $name } verlor 1 temporäre Karte.
       *[other] { $name } verlor { $count } temporäre Karten.
    }
conflict-narrates =
    { $count ->
        [one] { $names } erzählt.
       *[other] { $names } erzählen gemeinsam.
    }
conflict-told-by =
    { $by_gm ->
        [yes] Von der Spielleitung für { $name } erzählt
       *[no] Erzählt von { $name }
    }

## The log, and the news in the channel

log-tarot-start = **{ $character }** eröffnete einen Konflikt. Absicht: { $intent }
log-tarot-join =
    { $again ->
        [yes] **{ $character }** hat nun die Absicht: { $intent }
       *[no] **{ $character }** tritt dem Konflikt bei. Absicht: { $intent }
    }{ $before ->
        [none] { "" }
       *[other] { " " }(vorher: { $before })
    }
log-tarot-begin = Der Konflikt beginnt, die Karten kommen per DM.
log-tarot-round = Runde { $round } wurde aufgedeckt.
    .play = **{ $name }** · { $maneuver } → { $target } · Wert { $value }, Effekt { $effect } · { $outcome }
    .boxes = Schaden: { $changes }
    .damage = { $name } { $before } → { $after }
log-tarot-npc_play = **{ $character }** hatte Wert { $value }: { $cards } · { $skill }
log-tarot-narrate =
    { $again ->
        [yes] **{ $character }** erzählt Runde { $round } neu:
       *[no] **{ $character }** erzählt Runde { $round }:
    }
log-tarot-force =
    { $deadline ->
        [yes] Die Frist ist um
       *[no] Die Spielleitung macht weiter
    }, also { $laying ->
        [yes] legt **{ $character }** keine Zusatzkarten.
       *[no] spielt **{ $character }** Defensiv.
    }
log-tarot-resume = Das Spiel geht weiter.
log-tarot-damage =
    Die Spielleitung setzte den Schaden von **{ $character }** { $before ->
        [none] auf { $damage }
       *[other] von { $before } auf { $damage }
    }{ $reopened ->
        [yes] . Es hat also niemand gewonnen, und es geht mit neuen Karten weiter.
       *[no] .
    }
log-tarot-hand_over = **{ $character }** wird nun wieder von der eigenen Person gespielt.
log-tarot-concede =
    { $by_gm ->
        [yes] Die Spielleitung gibt für **{ $character }** auf, aber … { $but }
       *[no] **{ $character }** gibt auf, aber … { $but }
    }
log-tarot-leave = **{ $character }** { $why }.
log-tarot-deleted = Ein Charakter wurde gelöscht und hat damit den Konflikt verlassen.
log-tarot-win = **{ $character }** gewann den Konflikt. Absicht: { $intent }
log-tarot-no_winner = Niemand gewann den Konflikt.
log-tarot-accept =
    { $deadline ->
        [yes] Die Frist ist um, also nimmt **{ $character }** die Niederlage an.
       *[no]
            { $by_gm ->
                [yes] Die Spielleitung macht weiter, also nimmt **{ $character }** die Niederlage an.
               *[no] **{ $character }** nimmt die Niederlage an.
            }
    }
log-tarot-raise =
    { $by_gm ->
        [yes] Die Spielleitung erhöht den Einsatz für **{ $character }**
       *[no] **{ $character }** erhöht den Einsatz
    }{ $lethal ->
        [yes] , **auf Leben und Tod** (gesperrte Kästchen: { $locked }). Neue Absicht: { $intent }
       *[no] { " " }(gesperrte Kästchen: { $locked }). Neue Absicht: { $intent }
    }
log-tarot-end =
    { $channel_gone ->
        [yes] Der Konflikt endete mit seinem Kanal, sein Schaden wird gestrichen.
       *[no] Der Konflikt ist beendet, sein Schaden wird gestrichen.
    }

## Refusals

error-conflict-none-here = In diesem Kanal läuft kein Konflikt. Eröffne einen mit `/konflikt starten`.
error-conflict-already-here = In diesem Kanal läuft schon ein Konflikt. Sieh ihn dir mit `/konflikt status` an oder starte deinen in einem Thread.
error-conflict-elsewhere = **{ $name }** steckt schon in einem Konflikt, in { $channel }. Spiel ihn erst zu Ende oder verlasse ihn.
    .offer = Den Konflikt verlassen
error-conflict-over = Dieser Konflikt ist vorbei. `/konflikt status` zeigt, was gerade läuft.
error-conflict-begun = Der Konflikt hat schon begonnen. Bist du dabei, tippe auf **Meine Hand**.
error-conflict-not-begun = Der Konflikt hat noch nicht begonnen. Tippe auf **Beginnen**, wenn alle dabei sind, oder auf **Verlassen**, um auszusteigen.
error-conflict-closed = Nach dem Erhöhen spielt nur weiter, wer gewonnen oder erhöht hat, auf den bisherigen Seiten. Warte auf den nächsten Konflikt.
error-conflict-full = Ein Konflikt fasst { $limit } Charaktere. Erst muss jemand gehen.
error-conflict-one-side = Ein Konflikt braucht zwei Seiten. Erst muss ein Gegner **Beitreten**.
error-conflict-not-in = Du bist in diesem Konflikt nicht dabei. **Beitreten** kannst du, bevor einer beginnt.
error-conflict-no-seat = Du bist in keinem Konflikt. Tippe bei einem, der noch nicht begonnen hat, auf **Beitreten** oder eröffne in einem Kanal einen mit `/konflikt starten`.
error-conflict-character-not-in = **{ $name }** ist in keinem Konflikt. `/konflikt status` zeigt, wer dabei ist.
error-conflict-which-actor = Du spielst hier mehrere Charaktere: { $names }. Nenne einen in der Option `charakter`.
error-conflict-not-your-hand = Diese Hand gehört dir nicht. **Meine Hand** zeigt deine eigene.
error-conflict-hand-is-gone = Du hältst diese Hand nicht mehr. Der Charakter wurde aus dem Konflikt genommen oder übergeben. `/konflikt status` zeigt, wie es weitergeht.
error-conflict-hand-is-held = Jemand anderes hat **{ $name }** angemeldet und hält die Hand. Du kannst sie samt Karten übernehmen.
    .offer = Übernehmen
error-conflict-handed-over = **{ $name }** ist schon übergeben. Wem der Charakter gehört, tippt auf **Meine Hand**.
error-conflict-face-up = Die Proben liegen offen, darum kann **{ $name }** erst nach dieser Runde aufgeben. **Meine Hand** zeigt, wer dran ist.
error-conflict-delete-face-up = Die Proben liegen offen, darum kann **{ $name }** erst nach dieser Runde gelöscht werden. Spielt sie zu Ende, oder frag die SL.
error-conflict-tests-are-up = Die Proben liegen offen, dein Zug steht also fest. Jetzt kommen nur noch Zusatzkarten dazu.
    .offer = Meine Hand
error-conflict-not-your-turn = **{ $name }** ist nicht mit Legen dran. **Meine Hand** zeigt, wer dran ist.
error-conflict-round-over = Diese Runde ist für dich vorbei, darum wurde nichts geändert.
    .offer = Meine Hand
error-conflict-choice-gone = Diese Wahl gibt es nicht mehr. Wähle neu aus deiner jetzigen Hand.
    .offer = Meine Hand
error-conflict-actor-out = **{ $name }** ist außer Gefecht oder hat aufgegeben. `/konflikt status` zeigt, wie es weitergeht.
error-conflict-winner-waits = **{ $name }** hat gewonnen und bleibt, bis die Antwort von { $names } da ist. Die Spielleitung kann mit `/konflikt erzwingen` weitermachen.
error-conflict-force-play =
    { $count ->
        [0] In Runde { $round } hat sich noch niemand festgelegt.
       *[other] In Runde { $round } festgelegt: { $ready }.
    } Für **{ $names }** Defensiv spielen, auch wenn gerade etwas anderes gewählt wird? Das lässt sich nicht zurücknehmen.
    .offer = Runde erzwingen
error-conflict-force-bot = Nur der Bot spielt noch, für **{ $names }**. Soll er ab Runde { $round } weiterspielen? Das lässt sich nicht zurücknehmen.
    .offer = Weiterspielen
error-conflict-call-off =
    { $phase_id ->
        [fighting] Den Konflikt mit **{ $names }** in Runde { $round } abblasen? Niemand gewinnt, und Karten und Schaden sind endgültig weg.
       *[other] Den Konflikt mit **{ $names }** vor dem Beginn abblasen? Er lässt sich nicht wieder öffnen.
    }
    .offer = Abblasen
error-conflict-let-stand = Der Sieg von **{ $winners }** bleibt bestehen. Hier beenden, ohne Erhöhen für **{ $names }**?
    .offer = Beenden
error-conflict-accept = Die Niederlage für **{ $names }** annehmen? Erhöhen geht danach nicht mehr.
    .offer = Niederlage annehmen
error-conflict-take-out = **{ $name }** endgültig aus dem Konflikt nehmen?{ $then ->
        [won] { " " }Der Sieg geht an **{ $winners }**.
        [over] { " " }Damit ist der Konflikt zu Ende.
       *[none] { "" }
    }
    .offer = Herausnehmen
error-conflict-concede = Mit **{ $name }** in Runde { $round } aufgeben? Das lässt sich nicht zurücknehmen, und Erhöhen geht danach nicht.{ $then ->
        [won] { " " }Der Sieg geht an **{ $winners }**.
        [over] { " " }Damit ist der Konflikt zu Ende.
       *[none] { "" }
    }
    .offer = Aufgeben
error-conflict-delete = **{ $name }** steckt in einem Konflikt. `/rückgängig` holt den Charakter zurück, aber nicht in den Konflikt. Trotzdem löschen?{ $then ->
        [won] { " " }Der Sieg geht an **{ $winners }**.
        [over] { " " }Damit ist der Konflikt zu Ende.
       *[none] { "" }
    }
    .offer = Löschen
error-conflict-correct =
    Den Schaden von **{ $name }** von { $before } auf { $damage } setzen? { $loss ->
        [hand] Das heißt außer Gefecht, und die Karten sind endgültig weg.
        [tests] Die offenen Proben gehen dann zurück, und Runde { $round } beginnt von vorn.
        [raises] Der Ausgang gilt dann nicht mehr, und jedes Erhöhen verfällt.
       *[temporary] Die temporären Karten sind dann endgültig weg.
    }
    .offer = Schaden setzen
error-conflict-force-lay = In Runde { $round } fehlen noch die Zusatzkarten von **{ $names }**. Ohne sie weitermachen? Das lässt sich nicht zurücknehmen.
    .offer = Keine legen
error-conflict-force-accept = Die Niederlage für **{ $names }** annehmen? Erhöhen geht dann nicht mehr, und der Tisch erfährt, dass du es warst.
    .offer = Für sie annehmen
error-conflict-concede-for = **{ $name }** wird von jemand anderem gespielt. Stellvertretend aufgeben? Der Tisch erfährt, dass du es warst.
    .offer = Für sie aufgeben
error-conflict-raise-for = **{ $name }** wird von jemand anderem gespielt. Stellvertretend erhöhen? Der Tisch erfährt, dass du es warst.
    .offer = Für sie erhöhen
error-conflict-moved-on = Das Spiel ist seit der Frage weitergegangen, darum ist nichts geschehen. `/konflikt status` zeigt, auf wen der Tisch wartet.
error-conflict-not-narrator = Das Erzählrecht für Runde { $round } liegt bei **{ $names }**. Hilf gern im Kanal mit Ideen.
error-conflict-too-late-to-narrate = Für Runde { $round } ist es hier zu spät. Tippe bei einer neueren Runde auf **Erzählen** oder erzähle im Kanal.
error-conflict-concede-to-leave = **{ $name }** steckt mittendrin und kommt nur durch Aufgeben heraus.
    .offer = Aufgeben
error-conflict-not-yours-to-cancel = Abbrechen kann nur die Spielleitung oder wer den Konflikt eröffnet hat. Du kannst ihn aber **Verlassen**.
error-conflict-nothing-stated = Da steht nichts. Sag es in ein paar Worten.
error-conflict-bad-deadline = „{ $typed }“ taugt nicht als Frist. Gib 1 Minute bis { $days } Tage an, etwa `5m`, `8h` oder `2d`.
error-conflict-not-paused = Das Spiel läuft schon wieder. Tippe auf **Meine Hand**, um zu wählen.
error-conflict-not-a-loser = Annehmen oder erhöhen kann nur, wer gerade verloren hat. `/konflikt status` zeigt, auf wen der Tisch wartet.
error-conflict-answered = **{ $name }** hat schon geantwortet. `/konflikt status` zeigt, wie es weitergeht.
error-conflict-conceded = **{ $name }** hat aufgegeben und kann darum nicht erhöhen. Die Absicht gilt, mit dem „aber …“.
error-conflict-lethal = Bei einem Kampf auf Leben und Tod kann niemand erhöhen. Er wird ausgefochten oder aufgegeben.
error-conflict-last-box = Noch einmal erhöhen würde das fünfte Kästchen von **{ $name }** sperren, und es bliebe keine Karte. Es bleibt nur **Annehmen**.
