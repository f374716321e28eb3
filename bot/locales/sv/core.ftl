## Shared by every feature

done = Klart.
try-again = Försök igen
dismiss = Avbryt
did-you-mean = Menade du **{ $nearest }**?
page-previous = Föregående
page-next = Nästa
page-of = { $page } av { $count }
percent = { $percent } %
    .under = under 0,1 %
    .over = över 99,9 %
language-en = English
language-sv = Svenska
language-de = Deutsch

## Refusals

error-unexpected = Något gick fel hos mig, och ingenting ändrades. Försök igen, och säg till den som driver botten om det fortsätter.
error-automod = Serverns AutoMod stoppade mitt svar. Försök igen med andra ord.
error-storage = Jag når inte min databas just nu, så ingenting ändrades. Försök igen om en stund.
error-saved-but-not-shown = Det sparades, men jag kunde inte visa resultatet. Gör inte om det: du hittar det i `/logg visa`.
error-unconfirmed = Jag tappade kontakten med min databas medan jag sparade och vet inte om det blev sparat. Titta i `/logg visa` innan du gör om det.
error-restarting = Jag startar om, så inget ändrades. Försök igen om en stund.
error-too-slow = Jag hann inte öppna formuläret. Försök en gång till.
error-too-fast = Gränsen är { $limit } kommandon och tryck i minuten. Vänta en stund och fortsätt sedan.
error-stale-control = Den knappen leder inte längre någonstans. Kör kommandot igen för att få en ny.
error-question-outdated = Läget har ändrats sedan jag frågade, så jag gjorde ingenting. Börja om ifall du fortfarande vill.
error-stale-command = Jag kunde inte läsa kommandot. Kontrollera alternativen, eller starta om Discord så att kommandolistan uppdateras.
error-server-only = Det där kräver en server som har Facedown. Kör det i kanalen där ni spelar.
error-gm-only = Det kan bara en spelledare göra. Fråga er SL, eller be någon med Hantera server att utse dig med `/bord sl`.
error-out-of-range = { $what } kan inte vara { $value }. Ange ett tal från { $low } till { $high }.
error-name-empty = Namnet är tomt. Skriv minst ett synligt tecken.
error-name-too-long = Namnet har { $length } tecken. Korta det till { $limit }.
error-too-many-names = En lista kan ha högst { $limit } namn. Korta den.
error-note-too-long = Texten har { $length } tecken. Korta den till { $limit }.
error-file-too-large = Filen är större än { $limit } MiB. Ladda upp en mindre.
error-file-unavailable = Discord lämnade inte ut filen. Ladda upp den igen.
error-file-bad-value = Filen saknar ett användbart värde vid **{ $place }**. Rätta det där och ladda upp den igen.
error-file-too-many = Filen har fler än { $limit } poster vid **{ $place }**. Ta bort några och ladda upp den igen.
error-not-a-whole-number = ”{ $typed }” är inget heltal. Skriv ett, till exempel 4.
error-bots-do-not-play = Det där är en bot. Välj en person.
error-no-character = Du har ingen rollperson vid det här bordet än. Skapa en här, eller med `/blad skapa`.
    .offer = Skapa en rollperson
error-no-character-named = Du har ingen egen rollperson här. Ange vem du menar med alternativet `rollperson`, eller skapa en.
    .offer = Skapa en rollperson
error-no-active-character = Jag vet inte vilken av dina rollpersoner du menar. Välj en med `/blad använd`.
error-unknown-character = Ingen rollperson här heter ”{ $typed }”. Välj en ur listan medan du skriver.
error-several-characters = ”{ $typed }” passar på flera rollpersoner, som **{ $one }** och **{ $other }**. Skriv hela namnet.
error-character-deleted = **{ $name }** har tagits bort. `/ångra` med det namnet kan hämta tillbaka rollpersonen.
error-character-gone = Den rollpersonen finns inte längre vid det här bordet.
# An NPC is not named, or altered control ids would list whom the GM has prepared.
error-not-your-character =
    { $npc ->
        [yes] Det är en SLP, som bara en spelledare kan styra. Använd en egen rollperson.
       *[no] **{ $name }** är inte din rollperson. Be spelaren eller en spelledare att göra det.
    }
error-character-in-conflict = **{ $name }** är i en konflikt. Försök igen när den är över.

## Options that several commands share

option-character = rollperson
    .about = Vem, om inte din aktiva rollperson
option-name = namn
option-user = användare
option-remove = ta-bort
option-file = fil
option-skill = färdighet
option-attribute = grundegenskap
option-value = värde
option-values = värden
option-kind = typ
option-dice = tärningar
option-keep = behåll
option-target = mål
option-difficulty = svårighet
option-opponent = motståndare
option-bonus = bonus
option-advantage = fördel
option-advantages = fördelar
option-disadvantage = nackdel
option-note = notering
    .about = Vad slaget gäller
error-which-name = **{ $new }** har inte synts i den här kanalen. Vilket namn ska visas?
    .old = { $old }
    .new = { $new }
