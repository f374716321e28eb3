## Commands

cmd-session = session
    .about = GM: start and end game sessions
cmd-session-start = start
    .about = GM: start a game session in this channel and its threads
cmd-session-end = end
    .about = GM: end the game session, and post a recap

## Messages

session-started =
    ### The game session begins
    { $took_over ->
        [yes] -# The one before it is now over. This one lasts until `/session end`.
       *[no] -# It lasts until `/session end`, in this channel and its threads.
    }

## The log

log-session-start = The game session began.
log-session-end = The game session ended.

## Refusals

error-session-not-running = No game session is running in this channel. Start one with `/session start`.
