## Commands

cmd-privacy = privacy
    .about = What is stored about you
cmd-privacy-show = show
    .about = Read the privacy policy, and see what is held on you
cmd-privacy-export = export
    .about = Download your data from every server
cmd-privacy-forget = forget
    .about = Erase your data, on one server or on all. It asks first

## The policy

privacy-policy = Privacy
    .stored = **What I store.** Your Discord id and language, your characters, and what you roll, play and type into my commands, with its time and channel. I cannot read your chat, and I do not store your username. Of rolls in DMs, or in servers that have not added me, I store nothing.
    .readers = **Who sees it.** Your table sees sheets and open play, GMs also see secret rolls, and only you see your hand. Whoever hosts me can read all of it in the database. I send it nowhere but to Discord.
    .kept = **For how long.** Until you erase it, or until { $days } days after I am removed from the server. Backups last a week longer, or as long as the host keeps them.
    .rights = **Your choices.** Correct a sheet at any time, take a copy with `/privacy export`, or erase it all with `/privacy forget`. Both work in a DM with me, also for a server that you have left.
privacy-held = Held on you
    .nothing = No characters, and no play.
    .server = Server { $id }
    .gm = named as a GM
    .entries =
        { $count ->
            [one] 1 log entry
           *[other] { $count } log entries
        }
    .more =
        { $count ->
            [one] And one more server.
           *[other] And { $count } more servers.
        }
privacy-export = Download my data
privacy-exported = Your characters and what you have done, on every server.
    .part = This is a part of your data. More follows.
    .not = It leaves out cards in hand and what is for GMs alone, such as blind rolls and NPCs.

## Forgetting

privacy-ask = Forget me…
privacy-question =
    { $everywhere ->
        [yes] Forget you on every server?
       *[no] Forget you on this server?
    }
    .goes = Your characters, rolls and notes are erased, and you leave any conflict. **This cannot be undone.** To leave a character with the table, first use `/sheet give`.
    .stays = NPCs that you made stay with the table, and messages already posted stay in Discord.
privacy-scope = Where
    .everywhere = Every server
privacy-confirm = Forget me
privacy-cancel = Cancel
privacy-forgotten =
    { $everywhere ->
        [yes] I have forgotten you on every server. If you play again, you start afresh.
       *[no] I have forgotten you on that server. If you play there again, you start afresh.
    }
error-privacy-question-old = I asked that a while ago, so nothing was erased. Look again at what would go.
    .offer = Ask me again
error-privacy-unfinished = I lost my database before I had erased everything. Tap the button again in a moment.
error-log-erasing = Someone’s data is being erased from the log. Try again in a minute.
