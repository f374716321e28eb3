## Commands

cmd-undo = rückgängig
    .about = Die letzte Änderung an einem Bogen zurücknehmen oder einen gelöschten Charakter zurückholen
    .table = Deine letzte Änderung an Notizen, Zählern oder Hauptquartier des Tisches
cmd-redo = wiederherstellen
    .about = Wiederherstellen, was zuletzt zurückgenommen wurde
    .table = Deine letzte Änderung an Notizen, Zählern oder Hauptquartier des Tisches

## Messages

undo-deleted = { $name } (gelöscht)
undo-what = Zurückgenommen wurde:
undo-aside = Nicht alle hier haben diese Änderung gesehen, also erfährst nur du, was es war:
undo-dice-stand = Nur der Bogen wird zurückgesetzt. Die Würfel bleiben, wie sie gefallen sind.
undo-lost-name = Ein anderer Charakter heißt jetzt { $name }. Einen Namen ändert `/bogen umbenennen`.
redo-what = Wiederhergestellt wurde:
undo-next = `/wiederherstellen` holt es zurück.
undo-more = Der Rest steht im Protokoll.
undo-beyond-reach = Was du zuletzt getan hast, kann `/rückgängig` nicht zurücknehmen:
undo-which =
    { $count ->
        [one] Meinst du diese Änderung?
       *[other] Welche Änderung meinst du?
    }
    .pick = Zurücknehmen: { $name }

## The log

log-sheet-undo =
    { $restored ->
        [yes] **{ $character }** ist zurück, mit dem Bogen wie zuvor.
       *[no] { $deleted ->
            [yes] **{ $character }** ist gelöscht.
           *[no] Die letzte Änderung an **{ $character }** ist zurückgenommen.
        }
    }
log-table-undo =
    Der Tisch · { $restored ->
        [yes] „{ $title }“ ist wieder da.
       *[no] { $deleted ->
            [yes] „{ $title }“ ist gelöscht.
           *[no] { $redone ->
                [yes] Die Änderung an „{ $title }“ ist wiederhergestellt.
               *[no] Die letzte Änderung an „{ $title }“ ist zurückgenommen.
            }
        }
    }
    .untitled =
        Der Tisch · { $redone ->
            [yes] Die Änderung ist wiederhergestellt.
           *[no] Die letzte Änderung ist zurückgenommen.
        }
log-sheet-redo =
    { $restored ->
        [yes] **{ $character }** ist zurück, mit dem Bogen wie zuvor.
       *[no] { $deleted ->
            [yes] **{ $character }** ist wieder gelöscht.
           *[no] Die Änderung an **{ $character }** ist wiederhergestellt.
        }
    }

## Refusals

error-nothing-to-undo = Bei **{ $name }** gibt es nichts mehr zurückzunehmen. Nenne einen anderen Charakter, wenn du ihn meinst.
error-undo-needs-gm = Die letzte Änderung an **{ $name }** kam aus dem Spiel oder von jemand anderem, also kann nur die Spielleitung sie zurücknehmen. Frag sie.
error-undo-play =
    Was du zuletzt getan hast, kann `/rückgängig` nicht zurücknehmen. Würfel und Karten bleiben, wie sie gefallen sind{ $gm ->
        [yes] ; um Schaden zurückzunehmen, nenne, wer ihn erlitten hat.
       *[no] , und Schaden oder Kosten kann nur die Spielleitung zurücknehmen.
    }
error-undo-whose = Ich weiß nicht, wessen Änderung du meinst. Nenne einen Charakter: Die Liste enthält auch die gelöschten.
error-undo-given-away = **{ $name }** gehört jetzt jemand anderem. Lass dir den Charakter mit `/bogen übergeben` zurückgeben, oder bitte die Spielleitung um `/rückgängig`.
error-undo-moved-on = Das ist nicht mehr die letzte Änderung an **{ $name }**, also wurde nichts zurückgenommen. Versuche `/rückgängig` noch einmal.
error-undo-changed-since = Diese Änderung betraf auch **{ $name }**, und dieser Bogen hat sich seitdem wieder geändert. Nutze zuerst `/rückgängig` mit diesem Namen.
error-table-nothing-to-turn =
    An Notizen, Zählern und Hauptquartier des Tisches hast du nichts mehr { $redo ->
        [yes] wiederherzustellen
       *[no] zurückzunehmen
    }. Was seitdem wieder geändert wurde, bleibt, wie es ist.
error-nothing-to-redo = Bei **{ $name }** gibt es nichts wiederherzustellen. Das geht nur bis zur nächsten Änderung am Bogen.
error-redo-needs-gm = Was bei **{ $name }** zurückgenommen wurde, kam aus dem Spiel oder von jemand anderem, also kann nur die Spielleitung es wiederherstellen. Frag sie.
error-redo-whose = Du hast hier nichts zurückgenommen. Nenne den Charakter, wenn es jemand anderes war.
error-only-gm-revives = **{ $name }** ist tot, und das kann nur die Spielleitung ändern. Frag sie.
