## What the table waits for, after a name

wait-vaesen-answer = auf den Angriff antworten
wait-vaesen-strike = zuschlagen
wait-vaesen-harm = Zustände wählen
    .ping =
        { $opponent ->
            [none] { $name } nimmt Schaden. Wähle oben die Zustände.
           *[other] { $opponent } hat { $name } getroffen. Wähle oben beim Angriff die Zustände.
        }
wait-vaesen-accept = strapazieren oder den Fehlschlag annehmen
wait-vaesen-pay = für einen Fehlschlag zahlen
wait-vaesen-blind-cost = der Preis eines blinden Wurfs, der entfällt, wenn du ihn nicht über **Ansehen** anwendest
wait-vaesen-stand = strapazieren oder stehen lassen
wait-vaesen-oppose = auf die Herausforderung antworten
wait-vaesen-recover = wählen, was verheilt
wait-vaesen-call = die geforderte Probe würfeln
    .overdue = Die Zeit für **{ $skill }** ist um. Würfle in der Aufforderung für die Fehlenden, oder beende sie. Nicht gewürfelt: { $names }
wait-d10-call = die angesagte Probe würfeln
    .overdue = Die Frist für **{ $skill }** ist um, ohne Wurf von { $names }. Tippe bei der Ansage auf **Würfeln**, um das zu übernehmen, oder schließe sie.
wait-d10-oppose = auf die Herausforderung antworten
wait-d10-defend = auf den Angriff antworten
wait-d10-damage = den Schaden eingeben
wait-tarot-play = einen Zug festlegen
wait-tarot-verdict = annehmen oder erhöhen
wait-facedown-answer = die Frage beantworten
wait-fight-turn = handeln
wait-reminder = Die Zeit läuft { $when } ab, dann geht es mit der Standardwahl weiter.
    .notification = Der Tisch wartet auf dich.
log-wait-timeout = Die Zeit für **{ $character }** ist abgelaufen ({ $step }), und das Spiel geht weiter.

## Endings

error-waits =
    { $ending ->
        [turn] In diesem Zug ist ein Schlag noch offen. **Abwickeln** weicht aus oder pariert, ohne zu strapazieren, und macht Zusatzerfolge zu Schaden.
        [fight] Den Kampf beenden? Das hier ist noch offen. **Abwickeln** weicht aus oder pariert, strapaziert nicht, nimmt die ersten freien Zustände und schließt geforderte Proben.
        [session] Die Sitzung beenden? Das hier ist noch offen. **Abwickeln** weicht aus oder pariert, strapaziert nicht, nimmt die ersten freien Zustände und schließt geforderte Proben.
        [care] Bei einer gepflegten Person ist noch Schaden offen. **Abwickeln** nimmt die ersten freien Zustände, danach wird die Pflege gewürfelt.
       *[rest] Jetzt rasten? Das hier ist noch offen, und die Rast beendet es. **Abwickeln** weicht aus oder pariert, strapaziert nicht, nimmt die ersten freien Zustände und schließt geforderte Proben und Herausforderungen.
    }
    .settle = Abwickeln und weiter
    .call-off = Angriffe absagen und weiter
    .leave = Offen lassen und weiter
reports-more = Die übrigen stehen in `/protokoll zeigen`.
error-attack-open = Ein Angriff ist noch offen. Spiel ihn erst zu Ende, oder bitte die Spielleitung, das hier zu tun und ihn abzusagen.
error-lapsed = Das ist vorbei: Seitdem wurde gerastet, oder der Kampf oder die Sitzung ist zu Ende.
error-attacker-fell = **{ $name }** ist zu Boden gegangen, der Schlag trifft also nie.
log-attack-call-off = Der Angriff zwischen **{ $character }** und **{ $opponent }** ist abgesagt.

## Calls

call-reminder = Für **{ $skill }** fehlt noch ein Wurf von { $names }. Die Frist endet { $when }.
    .notification = Für { $skill } fehlt noch dein Wurf.
call-time-up = Die Zeit für { $skill } ist um.
