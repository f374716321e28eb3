## Commands

cmd-session = spelmöte
    .about = SL: börja och avsluta spelmöten
cmd-session-start = börja
    .about = SL: börja ett spelmöte i den här kanalen och dess trådar
cmd-session-end = avsluta
    .about = SL: avsluta spelmötet och visa en återblick

## Messages

session-started =
    ### Spelmötet börjar
    { $took_over ->
        [yes] -# Det förra är nu slut. Det här pågår till `/spelmöte avsluta`.
       *[no] -# Det pågår till `/spelmöte avsluta`, i den här kanalen och dess trådar.
    }

## The log

log-session-start = Spelmötet började.
log-session-end = Spelmötet tog slut.

## Refusals

error-session-not-running = Inget spelmöte pågår i den här kanalen. Börja ett med `/spelmöte börja`.
