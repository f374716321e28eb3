## Commands

cmd-session = sitzung
    .about = SL: Sitzungen beginnen und beenden
cmd-session-start = beginnen
    .about = SL: eine Sitzung in diesem Kanal und seinen Threads beginnen
cmd-session-end = beenden
    .about = SL: die Sitzung beenden und einen Rückblick zeigen

## Messages

session-started =
    ### Die Sitzung beginnt
    { $took_over ->
        [yes] -# Die vorige ist damit vorbei. Diese läuft bis `/sitzung beenden`.
       *[no] -# Sie läuft bis `/sitzung beenden`, in diesem Kanal und seinen Threads.
    }

## The log

log-session-start = Die Sitzung begann.
log-session-end = Die Sitzung endete.

## Refusals

error-session-not-running = In diesem Kanal läuft keine Sitzung. Beginne eine mit `/sitzung beginnen`.
