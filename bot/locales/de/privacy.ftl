## Commands

cmd-privacy = datenschutz
    .about = Was über dich gespeichert ist
cmd-privacy-show = zeigen
    .about = Lies die Datenschutzerklärung und sieh, was über dich gespeichert ist
cmd-privacy-export = exportieren
    .about = Lade deine Daten von allen Servern herunter
cmd-privacy-forget = vergessen
    .about = Lösche deine Daten auf einem Server oder auf allen. Mit Rückfrage

## The policy

privacy-policy = Datenschutz
    .stored = **Was ich speichere.** Deine Discord-ID und Sprache, deine Charaktere und was du würfelst, spielst und in meine Befehle schreibst, mit Zeit und Kanal. Den Chat kann ich nicht lesen, und deinen Benutzernamen speichere ich nicht. Von Würfen in DMs oder auf Servern, die mich nicht hinzugefügt haben, speichere ich nichts.
    .readers = **Wer es sieht.** Deine Runde sieht Bögen und offenes Spiel, die SL auch verdeckte Würfe, und nur du siehst deine Hand. Wer mich betreibt, kann alles in der Datenbank lesen. Ich sende es nirgendwohin außer an Discord.
    .kept = **Wie lange.** Bis du es löschst, oder bis { $days } Tage nach meiner Entfernung vom Server. Sicherungen bestehen eine Woche länger, oder so lange, wie sie aufbewahrt werden.
    .rights = **Deine Wahl.** Korrigiere einen Bogen jederzeit, hol dir mit `/datenschutz exportieren` eine Kopie oder lösche alles mit `/datenschutz vergessen`. Beides geht auch per DM an mich, selbst für einen Server, den du verlassen hast.
privacy-held = Über dich gespeichert
    .nothing = Keine Charaktere und keine Spielzüge.
    .server = Server { $id }
    .gm = als SL benannt
    .entries =
        { $count ->
            [one] 1 Protokolleintrag
           *[other] { $count } Protokolleinträge
        }
    .more =
        { $count ->
            [one] Und ein weiterer Server.
           *[other] Und { $count } weitere Server.
        }
privacy-export = Meine Daten laden
privacy-exported = Deine Charaktere und was du getan hast, auf allen Servern.
    .part = Das ist ein Teil deiner Daten. Weitere folgen.
    .not = Nicht enthalten sind Handkarten und was nur die SL sieht, etwa blinde Würfe und NSC.

## Forgetting

privacy-ask = Vergiss mich…
privacy-question =
    { $everywhere ->
        [yes] Dich auf allen Servern vergessen?
       *[no] Dich auf diesem Server vergessen?
    }
    .goes = Deine Charaktere, Würfe und Notizen werden gelöscht, und du verlässt jeden Konflikt. **Das lässt sich nicht rückgängig machen.** Soll ein Charakter der Runde bleiben, nutze vorher `/bogen übergeben`.
    .stays = Deine NSC bleiben der Runde, und bereits gesendete Nachrichten bleiben in Discord.
privacy-scope = Wo
    .everywhere = Alle Server
privacy-confirm = Vergiss mich
privacy-cancel = Abbrechen
privacy-forgotten =
    { $everywhere ->
        [yes] Ich habe dich auf allen Servern vergessen. Wenn du wieder spielst, fängst du neu an.
       *[no] Ich habe dich auf diesem Server vergessen. Wenn du dort wieder spielst, fängst du neu an.
    }
error-privacy-question-old = Meine Frage ist schon eine Weile her, darum wurde nichts gelöscht. Sieh dir noch einmal an, was wegfiele.
    .offer = Erneut fragen
error-privacy-unfinished = Meine Datenbank fiel aus, bevor alles gelöscht war. Tippe gleich noch einmal auf den Knopf.
error-log-erasing = Gerade werden jemandes Daten aus dem Protokoll gelöscht. Versuch es in einer Minute noch einmal.
