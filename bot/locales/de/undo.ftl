## Commands

cmd-undo = rückgängig
    .about = Die letzte Änderung an einem Bogen zurücknehmen oder einen gelöschten Charakter zurückholen

## Messages

undo-deleted = { $name } (gelöscht)
undo-taken-back = Zurückgenommen wurde:
undo-aside = Nicht alle hier haben diese Änderung gesehen, also erfährst nur du, was es war:
undo-dice-stand = Nur der Bogen wird zurückgesetzt. Die Würfel bleiben, wie sie gefallen sind.
undo-lost-name = Ein anderer Charakter heißt jetzt { $name }. Einen Namen ändert `/bogen umbenennen`.

## The log

log-sheet-undo =
    { $restored ->
        [yes] **{ $character }** ist zurück, mit dem Bogen wie zuvor.
       *[no] Die letzte Änderung an **{ $character }** ist zurückgenommen.
    }

## Refusals

error-nothing-to-undo = Bei **{ $name }** gibt es nichts mehr zurückzunehmen. Nenne einen anderen Charakter, wenn du ihn meinst.
error-undo-needs-gm = Die letzte Änderung an **{ $name }** kam aus dem Spiel oder von jemand anderem, also kann nur die Spielleitung sie zurücknehmen. Frag sie.
error-undo-whose = Ich weiß nicht, wessen Änderung du meinst. Nenne einen Charakter: Die Liste enthält auch die gelöschten.
