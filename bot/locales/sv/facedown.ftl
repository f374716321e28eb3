## Commands

cmd-facedown = dolt
    .about = Ställ en fråga som alla besvarar i hemlighet, och vänd upp alla svar på en gång
    .question = En omröstning, ett slutet bud, order för natten eller vad som helst
    .choices = Svaren att välja bland, med komman emellan. Utan dem skriver man sitt svar
    .picks = Hur många svar var och en ger, i ordning: 1 till 5
    .players = Nämn vilka som svarar, så vänder sista svaret upp alla. Annars kan vem som helst svara
    .deadline = När svaren senast vänds upp, till exempel 5m, 8h eller 2d
option-question = fråga
option-choices = alternativ
option-picks = antal
option-players = spelare

## The question

facedown-down =
    { $round ->
        [1] Dolda svar
       *[other] Dolda svar, runda { $round }
    }
facedown-picks = { $count } val var, i ordning
facedown-due = vänds upp { $when }
facedown-answered = Har svarat: { $players }
facedown-awaited = Väntar på: { $players }
facedown-open = Vem som helst kan svara, tills den som frågade eller en spelledare vänder upp svaren.
facedown-choose = Välj
facedown-reveal-now = Vänd upp nu
facedown-reminder = { $players }: ”{ $question }” väntar fortfarande på svar. Svaren vänds upp { $when }.
facedown-notification = Svara i hemlighet: { $question }
    .revealed = Svaren är uppvända: { $question }

## Answering

facedown-form = Svara i hemlighet
    .label =
        { $count ->
            [1] Ditt svar
           *[other] Val { $number } av { $count }
        }
facedown-own = Ditt svar:
    .secret = Ingen annan ser det innan svaren vänds upp, och till dess kan du ändra det.
facedown-change = Ändra

## The reveal

facedown-up =
    { $round ->
        [1] Uppvända svar
       *[other] Uppvända svar, runda { $round }
    }
facedown-nobody = Ingen svarade.
facedown-missing = Inget svar från { $players }
facedown-tied = (lika)
facedown-in-doubt = Buden går inte att jämföra säkert, så ordningen utser ingen vinnare.
facedown-again = En runda till

## The log

log-facedown-ask = Fråga med dolda svar: ”{ $question }”
log-facedown-reveal = Svaren vänds upp, i runda { $round }: ”{ $question }”
log-facedown-answer = { $player } svarade
recap-facedown =
    { $count ->
        [one] 1 fråga med dolda svar
       *[other] { $count } frågor med dolda svar
    }

## Refusals

error-facedown-no-question = Frågan är tom. Skriv vad de andra ska svara på.
error-facedown-picks = Varje spelare kan göra 1 till { $limit } val, inte { $count }.
error-facedown-too-many-players = Det nämner { $count } spelare, och en fråga rymmer { $limit }. Nämn färre.
error-facedown-too-many-choices = Det är { $count } alternativ, och en fråga rymmer { $limit }. Ange färre, eller inga alls så skriver man sitt svar.
error-facedown-one-choice = Jag hittar färre än två olika alternativ i ”{ $typed }”. Sätt komman emellan, eller ange inga alls så skriver man sitt svar.
error-facedown-long-choice = Alternativet ”{ $typed }” har { $length } tecken. Korta det till { $limit }.
error-facedown-role = Jag kan inte se vilka som har en roll. Nämn varje spelare, eller utelämna `spelare` så kan vem som helst svara.
error-facedown-no-mention = ”{ $typed }” är inget omnämnande. Skriv @ i `spelare`, och välj varje person ur Discords lista.
error-facedown-no-member = { $player } är inte medlem på den här servern och skulle aldrig kunna svara. Ta bort personen.
error-facedown-bot = { $player } är en bott och skulle aldrig svara. Ta bort den.
error-facedown-not-asked = Den här frågan ställdes inte till dig. Ställ en egen med `/dolt`.
error-facedown-full = { $limit } personer har svarat, och fler rymmer inte en fråga.
error-facedown-blank =
    { $count ->
        [1] Ditt svar är tomt, så det sparades inte. Ge ett svar.
       *[other] Frågan kräver alla { $count } val, så inget sparades. Fyll i vart och ett.
    }
error-facedown-revealed = Svaren har redan vänts upp, så inget ändrades. **En runda till** under svaren frågar igen.
error-facedown-not-yours = Bara den som frågade, eller en spelledare, kan vända upp svaren i förtid.
error-facedown-unanswered = Ingen har svarat än, så det finns inget att vända upp. Dra tillbaka frågan?
    .offer = Dra tillbaka den
error-facedown-commas = I ”{ $typed }” kan jag inte skilja komman i tal från komman mellan alternativ. Sätt semikolon mellan alternativen: `1,5; 2,5`.
error-facedown-or = Är ”{ $typed }” ett enda alternativ? Sätt i så fall semikolon mellan alternativen. Använd annars bara komman: `Sten, Sax, Påse`.
error-facedown-mention-choice = En meny kan inte visa ett omnämnande. Skriv namnen i `alternativ` utan @ eller #.
error-facedown-awaited = Inget svar än från { $players }. Vänder du upp visas de andras svar, och frågan stängs för gott.
    .offer = Vänd upp ändå
error-facedown-early = Tiden går ut { $when }, och fler kan vilja svara. Vänder du upp visas svaren, och frågan stängs för gott.
    .offer = Vänd upp nu
error-facedown-answered-since = Någon har svarat sedan dess, så frågan står kvar. **Vänd upp nu** avslutar den.
error-facedown-followed = En ny runda har redan börjat. Dess fråga står längre ned.
error-facedown-gone = Den frågan har dragits tillbaka. Ställ en ny med `/dolt`.

## Help

help-topic-facedown = Dolda svar, i alla spel
    .text =
        Fråga med `/dolt`. Alla trycker på **Välj** och svarar i hemlighet, och ett meddelande vänder upp allt. Inte ens SL ser ett svar före det.
        - **Omröstning, eller sten, sax, påse:** ange `alternativ`, med komman emellan.
        - **Slutet bud, eller order för natten:** ange inga, så skriver man sitt svar.
        - **Planerade handlingar:** `antal` ber varje spelare om upp till fem, i ordning.
        - **Svaren vänds upp** med det sista från `spelare`, vid `tidsgräns`, eller när den som frågade eller SL trycker på **Vänd upp nu**.
        - Till dess kan du ändra ditt svar.
