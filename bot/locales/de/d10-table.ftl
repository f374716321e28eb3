## Commands

cmd-d10-call = ansagen
    .about = SL: eine Probe ansagen, die per Knopf gewürfelt wird
    .skill = Die Fertigkeit oder das Attribut
    .target = { cmd-d10-roll.target }
    .who = Wer würfeln muss, mit Kommas. Sonst alle
    .deadline = Wie viel Zeit bleibt, etwa 10m oder 2d
    .advantages = { cmd-d10-roll.advantages }
    .disadvantage = { cmd-d10-roll.disadvantage }
cmd-d10-oppose = vergleich
    .about = Gegen jemanden würfeln: die höhere Summe gewinnt
    .skill = { cmd-d10-roll.skill }
    .opponent = Wer dagegen würfelt
    .against = Dein Vorschlag für die Gegenprobe, wenn nicht dieselbe
    .advantages = { cmd-d10-roll.advantages }
    .disadvantage = { cmd-d10-roll.disadvantage }
    .boost = { cmd-d10-roll.boost }
    .second_boost = { cmd-d10-roll.second_boost }

## The form for a roll

d10-how = { $name } würfelt
    .for-another = Du würfelst für { $name }
    .skill = Fertigkeit oder Attribut
    .at = Ziel
    .extras = Sonst noch etwas?
    .using = Stunts und Aspekte, die greifen
    .waive = Statuseffekte, die nicht passen
d10-extra-advantage = Die Situation gibt einen Vorteil
d10-extra-disadvantage = Die Situation gibt einen Nachteil
d10-extra-boost = Einen Schub einsetzen
d10-extra-second-boost = Noch einen Schub einsetzen
d10-extra-second-attack = Zweimal angreifen, mit Nachteil

## Calls

d10-call = Probe auf { $skill }
    .target = Zielwert { $target }
    .roll = Würfeln
    .choose = Würfeln mit…
    .close = SL: schließen
    .waiting = Es fehlen noch: { $names }
    .missing = Nicht gewürfelt: { $names }
    .due = Die Frist endet { $when }.
    .time-up = Die Frist ist um. Jetzt würfelt nur noch die SL.
    .closed = Diese Ansage ist geschlossen.
    .whom = Für wen würfelst du? Der Tisch erfährt es, wenn du für Spielende würfelst.
    .menu = Würfeln für…
    .nobody = Niemand muss mehr würfeln.

## Opposed rolls and attacks

d10-contest =
    { $attack ->
        [yes] { $challenger } greift { $opponent } an
       *[no] { $challenger } gegen { $opponent }
    }
    .waiting =
        { $attack ->
            [yes] **{ $opponent }** kann mit einer Fertigkeit antworten.
           *[no] **{ $opponent }** soll auf { $skill } würfeln.
        }
    .abandoned = Es blieb unbeantwortet: Eine Seite hat den Tisch verlassen.
    .void = Daraus wird nichts.
    .yielded =
        { $attack ->
            [yes] **{ $opponent }** nimmt den Angriff hin.
           *[no] **{ $opponent }** gibt nach.
        }
    .higher = **{ $name }** hat die höhere Summe, um { $margin }.
    .tie = **Gleichstand.** Die SL sagt, was daraus wird.
    .damage = Schaden: { $amounts }
    .volley = **{ $count } Angriffe** · { $skill }
    .missed = Daneben
    .striking = **{ $challenger }** fügt **{ $opponent }** Schaden zu.
d10-same-damage =
    { $damage ->
        [none] Gleicher Schaden
       *[other] { $damage } zufügen
    }
error-d10-answer-for = Das für **{ $name }** tun, anstelle der Person, die den Charakter spielt? Das Protokoll nennt, wer es war.
    .offer = Stellvertretend tun
d10-someone-gone = Unbekannt
d10-answer = Antworten
d10-yield =
    { $attack ->
        [yes] Hinnehmen
       *[no] Nachgeben
    }
d10-enter-damage = Schaden
d10-damage-form = Schaden für { $name }
    .label = Eine Zahl oder Würfel
    .hint = 7, 1W10+2 oder 3k2
d10-down = **{ $name }** liegt am Boden.

## The log

log-d10-call = Die SL sagt eine Probe auf **{ $skill }** an
log-d10-challenge =
    { $attack ->
        [yes] **{ $character }** greift **{ $opponent }** an.
       *[no] **{ $character }** würfelt gegen **{ $opponent }**.
    }
log-d10-contest = **{ $character }** antwortet **{ $opponent }** mit **{ $total }** gegen { $against }.
log-d10-yield =
    { $attack ->
        [yes] **{ $character }** nimmt den Angriff von **{ $opponent }** hin.
       *[no] **{ $character }** gibt **{ $opponent }** nach.
    }
log-d10-strike = **{ $character }** trifft **{ $opponent }** und macht **{ $damage }** Schaden.

## Refusals

error-d10-nothing-to-roll = **{ $name }** hat noch keine W10-Werte. Füll den Bogen hier aus oder mit `/w10 eintragen`.
    .offer = { d10-fill-in }
error-d10-call-closed = Diese Ansage ist geschlossen. `/w10 probe` würfelt auch ohne.
error-d10-call-overdue = Die Frist dieser Ansage ist um. Frag die SL, sie kann noch für dich würfeln.
error-d10-call-not-for =
    { $answered ->
        [yes] **{ $name }** hat für diese Ansage schon gewürfelt.
       *[no] Diese Ansage gilt nicht für **{ $name }**.
    } `/w10 probe` würfelt auch ohne.
error-d10-call-lacks = **{ $name }** hat weder Fertigkeit noch Attribut namens „{ $skill }“. Würfle stattdessen auf etwas anderes, oder trag es über `/w10 fertigkeit` mit 0 ein.
    .offer = Etwas anderes würfeln
error-d10-against-self = **{ $name }** kann nicht gegen sich selbst antreten. Nenne jemand anderen.
error-d10-answered = Das ist schon beantwortet, die Nachricht zeigt wie. `/w10 vergleich` beginnt neu.
error-d10-yield-for = **{ $name }** gehört jemand anderem. Stellvertretend auf die Antwort verzichten? Der Tisch erfährt, dass du es warst.
    .offer = Ja, stellvertretend
error-d10-no-hit = Dieser Angriff hat keinen Treffer, dem noch Schaden fehlt. `/w10 schaden` zieht auch so Leben ab.
error-d10-one-damage = Schaden ist eine einzige Zahl oder ein Wurf, etwa `7` oder `1W10+2`.
error-d10-ask-gm = Das kann ich **{ $name }** nicht abziehen. Bitte die SL, auf **Schaden** zu tippen, dann erfährt sie den Grund.
error-d10-hit-open = Einem Treffer von **{ $name }** gegen **{ $who }** fehlt noch der Schaden. Ist es dieser?
    .hit = Ja, von diesem Treffer
    .other = Nein, etwas anderes
