## Commands

cmd-session = session
    .about = GM: start and end game sessions
cmd-session-start = start
    .about = GM: start a game session here
cmd-session-end = end
    .about = GM: end the game session, and post a recap

## Messages

session-started =
    ### The game session begins
    { $took_over ->
        [yes] -# The one before it is now over. This one lasts until `/session end`.
       *[no] -# It lasts until `/session end`.
    }
session-title = Game session { $number }
session-when =
    { $start } · { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
    .prepared = Not yet begun: it starts with the first roll
    .running = Running since { $start }
recap = The game session is over
    .quiet = No dice or cards hit the table.
    .others = …and { $count } more
    .latest = This covers the latest { $count } entries of the log.
    .moments = Moments to remember
    .open = Read the log
    .experience = GM: give experience
log-gaps = This leaves out play in channels that I cannot view, since I cannot tell who may read them. Open the log there, or have an admin give me **View Channel**.
recap-rolls =
    { $count ->
        [one] 1 roll
       *[other] { $count } rolls
    }
recap-pushes =
    { $count ->
        [one] 1 push
       *[other] { $count } pushes
    }
recap-tests =
    { $count ->
        [one] 1 card test
       *[other] { $count } card tests
    }
recap-rounds =
    { $count ->
        [one] 1 round of conflict
       *[other] { $count } rounds of conflict
    }
experience-form = Give experience
    .amount = How much each
    .who = To whom
experience-given = The GM gives **{ $amount } experience**.
    .full = **{ $name }** now has { $total }, the maximum, so the rest is lost
    .total = **{ $name }**{ $total ->
            [none] { "" }
           *[other] { " " }now has { $total }
        }

## The log

log-session-start = The game session began.
log-session-end = The game session ended.

## Refusals

error-session-not-running = No game session is running here. Start one with `/session start`.
error-session-running =
    Game session { $number } is still running. A new one ends it for good, with no recap. For a recap, use `/session end` first.{ $count ->
        [0] { "" }
       *[other] { " " }The unspent boosts of **{ $names }** are lost.
    }
    .offer = Start a new one
error-session-boosts = End game session { $number }? The unspent boosts of **{ $names }** are lost with it, and it cannot be resumed.
    .offer = End it
error-unknown-session =
    { $count ->
        [0] This place has had no game session yet. Leave that option out.
       *[other] There is no game session “{ $typed }” here. Give a number from 1 to { $count }, or pick from the list.
    }
error-experience-given = Experience was given while this form was open, so I gave no more. To give more, tap the recap's button again.
error-experience-again = Experience has already been given for this game session{ $count ->
        [0] .
       *[other] , to **{ $names }**.
    }
    .offer = Give more
error-experience-amount = “{ $typed }” is not an amount of experience. Give a whole number from 1 to { $limit }.
error-experience-nobody = There is nobody to give experience to. Pick at least one player's character.
