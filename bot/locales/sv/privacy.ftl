## Commands

cmd-privacy = integritet
    .about = Vad som sparas om dig
cmd-privacy-show = visa
    .about = Läs integritetspolicyn och se vad som finns sparat om dig
cmd-privacy-export = exportera
    .about = Ladda ner dina uppgifter från alla servrar
cmd-privacy-forget = glöm
    .about = Radera dina uppgifter på en server eller på alla. Du får bekräfta först

## The policy

privacy-policy = Integritet
    .stored = **Det här sparar jag.** Ditt Discord-id och språk, dina rollpersoner och det du slår, spelar och skriver i mina kommandon, med tid och kanal. Jag kan inte läsa chatten och sparar inte ditt användarnamn. Av slag i DM, eller på servrar som inte har lagt till mig, sparar jag ingenting.
    .readers = **Vem som ser det.** Spelgruppen ser blad och öppet spel, SL ser också dolda slag, och bara du ser din hand. Den som driver mig kan läsa allt i databasen. Jag skickar det ingen annanstans än till Discord.
    .kept = **Hur länge.** Tills du raderar det, eller tills { $days } dagar efter att jag tagits bort från servern. Säkerhetskopior finns kvar en vecka till, eller så länge den som driver mig sparar dem.
    .rights = **Dina val.** Rätta ett blad när du vill, hämta en kopia med `/integritet exportera` eller radera allt med `/integritet glöm`. Båda fungerar i DM med mig, även för en server som du har lämnat.
privacy-held = Sparat om dig
    .nothing = Inga rollpersoner och inget spel.
    .server = Server { $id }
    .gm = utsedd till SL
    .entries =
        { $count ->
            [one] 1 loggpost
           *[other] { $count } loggposter
        }
    .more =
        { $count ->
            [one] Och en server till.
           *[other] Och { $count } servrar till.
        }
privacy-export = Ladda ner mina uppgifter
privacy-exported = Dina rollpersoner och det du har gjort, på alla servrar.
    .part = Det här är en del av dina uppgifter. Mer kommer.
    .not = Kort på hand ingår inte, och inte heller det som bara SL ser, som blinda slag och SLP.

## Forgetting

privacy-ask = Glöm mig…
privacy-question =
    { $everywhere ->
        [yes] Glömma dig på alla servrar?
       *[no] Glömma dig på den här servern?
    }
    .goes = Dina rollpersoner, slag och anteckningar raderas, och du lämnar pågående konflikter. **Det går inte att ångra.** Vill du lämna kvar en rollperson, använd först `/blad ge`.
    .stays = SLP som du har skapat stannar hos gruppen, och redan skickade meddelanden ligger kvar i Discord.
privacy-scope = Var
    .everywhere = Alla servrar
privacy-confirm = Glöm mig
privacy-cancel = Avbryt
privacy-forgotten =
    { $everywhere ->
        [yes] Jag har glömt dig på alla servrar. Spelar du igen börjar du om från början.
       *[no] Jag har glömt dig på den servern. Spelar du där igen börjar du om från början.
    }
error-privacy-question-old = Det var ett tag sedan jag frågade, så inget raderades. Se efter igen vad som skulle försvinna.
    .offer = Fråga igen
error-privacy-unfinished = Jag tappade kontakten med databasen innan allt var raderat. Tryck på knappen igen om en stund.
error-log-erasing = Någons uppgifter håller på att raderas ur loggen. Försök igen om en minut.
