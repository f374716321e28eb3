## Commands

cmd-table = bord
    .about = Bord, deras spelledare och deras inställningar
cmd-table-gm = sl
    .about = Utse, ta bort eller lista spelledare (kräver Hantera server)
    .user = En person som är spelledare
    .role = En roll vars innehavare är spelledare
    .remove = Ta bort i stället
cmd-table-settings = inställningar
    .about = SL: se eller ändra bordets inställningar
    .language = Språket för det som alla ser
    .pictures = Visa tärningar som emojier, och kort och diagram som bilder
    .explosions = T10-spelet: vad omslaget av en tia räknas som
    .cards = Tarot: lägg extrakort i hemlighet, eller öppet när värdena är kända
    .npc_dice = Visa en SLP:s tärningar för spelarna, inte bara resultatet
    .games = Spelen som det här bordet spelar, till exempel Vaesen, tarot
    .pace = Spel över tid: hur länge något väntar innan spelet går vidare, till exempel 1d, eller av
cmd-table-open = öppna
    .about = Gör den här kategorin, eller kanalen, till ett eget bord (kräver Hantera server)
    .name = Ett nytt bords namn, eller ett stängt bords för att öppna det igen
cmd-table-close = stäng
    .about = Stäng det här bordet och behåll allt på det (kräver Hantera server)
cmd-table-list = lista
    .about = Se serverns bord
cmd-sheet-move = flytta
    .about = Ta en rollperson till ett annat bord på servern
    .character = Vem som flyttar
    .table = Bordet att flytta till
option-games = spel
option-table = bord
    .about = Den hör till bordet, och inte till en rollperson
game-vaesen = Vaesen
    .also = Väsen
game-d10 = T10-spelet
    .also = t10
game-tarot = Tarotkonflikter
    .also = tarot
game-all = alla
option-cards = kort
option-npc_dice = slp_tärningar
option-pace = tempo
card-play-sealed = Dolda
card-play-open = Öppna
option-role = roll
option-language = språk
option-pictures = bilder
option-explosions = explosioner
explosions-same-die = Läggs till samma tärning
explosions-extra-die = En extra tärning att behålla

## Messages

table-gms = Spelledare här: { $gms }
    .nobody = Ingen spelledare är utsedd, så alla med Hantera server räknas som det.
    .reset = Ta bort alla
    .not-you = **Du är inte en av dem**, så du kan inte se SLP:er eller agera åt spelare. Du kan fortfarande utse spelledare och använda `/bord inställningar`.
    .me = Utse mig också
table-settings = Bordets inställningar
table-setting-games = Spel
    .value = { $value }
table-setting-language = Språk
    .value = { $value }
table-setting-pictures = Bilder
    .value =
        { $value ->
            [yes] på
           *[no] av
        }
table-setting-explosions = Omslaget av en tia
    .value = { $value }
table-setting-cards = Tarotkort
    .value = { $value }
table-setting-npc_dice = En SLP:s tärningar
    .value =
        { $value ->
            [yes] visas
           *[no] döljs
        }
table-setting-pace = Tempo
    .value =
        { $value ->
            [none] av
           *[other] { $value }
        }
table-pace-off = av nej inget
error-bad-pace = ”{ $typed }” går inte att använda som tempo. Ange 1 minut till { $days } dagar, till exempel `8h` eller `2d`, eller `av`.
table-setup = Ställ i ordning bordet
    .users = Spelledare
    .roles = Roller vars innehavare är spelledare
    .hint = Om ingen utses är alla med Hantera server spelledare
table-main = Huvudbordet
    .also = huvudbord
table-opened = { $where } är nu bordet **{ $name }**, med egna spelledare, rollpersoner, inställningar och egen logg.
    .next = Skapa en rollperson med `/blad skapa`, eller hämta din med `/blad flytta`.
    .again = Bordet **{ $name }** spelas nu i { $where }, med allt det hade.
table-closed = Bordet **{ $name }** är stängt, och dess kanaler hör till huvudbordet. `/bord öppna` med dess namn tar tillbaka allt.
table-list = Serverns bord
    .rest = alla andra kanaler
    .closed = stängt
    .here = du är här
    .next = `/bord öppna` gör en kategori till ett bord, eller öppnar ett stängt igen.
sheet-moved = **{ $name }** har flyttat till bordet **{ $table }**.
    .main = **{ $name }** har flyttat till huvudbordet.

## The log

log-table-gm =
    { $removed ->
        [yes] { $who } är inte längre spelledare.
       *[no] { $who } utsågs till spelledare.
    }
log-table-settings = Bordets inställningar ändrades.
    .change = { $setting }: { $before } → **{ $after }**
log-table-open = Bordet öppnades.
log-table-close = Bordet stängdes.
log-sheet-move =
    { $arrived ->
        [yes] **{ $character }** kom från ett annat bord.
       *[no] **{ $character }** flyttade till ett annat bord.
    }

## Refusals

error-manage-server-only = För att utse spelledare krävs behörigheten Hantera server. Fråga någon som har den.
error-no-gm-named = Ange vilken användare eller roll som ska tas bort.
error-not-a-named-gm = De finns inte bland de utsedda spelledarna. Enbart `/bord sl` visar vilka som gör det.
error-too-many-gms = Ett bord kan utse { $limit } spelledare. Ge dem en roll och utse rollen.
error-other-table = Det där hör till ett annat bord än den här kanalens. Kör kommandot igen här, eller se `/bord lista`.
error-unknown-game = Inget spel här heter ”{ $typed }”. Välj bland: { $games }.
error-tables-need-manager = För att öppna eller stänga ett bord krävs behörigheten Hantera server. Fråga någon som har den.
error-table-already = Den här kanalen hör redan till bordet **{ $name }**. Öppna ett nytt i en annan kategori, eller använd först `/bord stäng`.
error-table-is-main = ”{ $name }” betyder serverns huvudbord. Ge det här ett annat namn.
error-table-elsewhere = Bordet **{ $name }** är öppet i { $where }. Flytta hit det, med allt på det? Ange ett annat namn för ett nytt bord.
    .offer = Flytta hit det
error-too-many-tables = En server kan ha { $limit } öppna bord. Använd först `/bord stäng` vid ett av dem.
error-table-not-opened = Den här kanalen hör till huvudbordet, som alltid är öppet. `/bord lista` visar de andra.
error-table-close = Stänga bordet **{ $name }**? Dess kanaler går tillbaka till huvudbordet. Rollpersoner, anteckningar och logg sparas, och kommer tillbaka med `/bord öppna`.
    .offer = Stäng bordet
error-table-in-conflict = En konflikt pågår i { $where }. Spela klart den först, eller använd `/konflikt avsluta` där.
error-table-is-busy = Något pågår i { $where }: en strid, en konflikt, en fråga med dolda svar eller ett begärt slag med tidsgräns. Avsluta det först. `/strid avsluta` avslutar en strid, och **Vänd upp nu** en fråga.
error-unknown-table = Inget bord på servern heter ”{ $typed }”. Välj ett ur listan medan du skriver.
error-table-is-closed = Bordet **{ $name }** är stängt. Någon med Hantera server kan öppna det igen med `/bord öppna`.
error-already-at-table = **{ $name }** är redan vid det bordet.
error-move-settles = **{ $name }** har kvar att betala för ett slag eller en skada, eller är mitt i ett anfall. En flytt gör upp skulden och avbryter anfallen, och kan inte ångras.
    .offer = Gör upp och flytta
error-move-name-taken = Det bordet har redan en rollperson som heter **{ $name }**. Använd först `/blad byt-namn`.
error-move-npc = **{ $name }** är en SLP, så du måste vara spelledare vid båda borden. Skicka annars filen från `/blad exportera` till dess spelledare.
error-move-in-fight = **{ $name }** är med i en strid i { $where }. Vänta tills den är slut, eller tryck på **Mer** och **Fly** där.
error-move-ambiguous = Du har en **{ $name }** vid flera bord. Kör det här vid det bord som ska lämnas.
error-character-moved = **{ $name }** har flyttat till ett annat bord och kan hämtas tillbaka med `/blad flytta`.
error-table-shared = Huvudbordet spelar också i { $where }. Om hela kategorin blir ett nytt bord når ingen där sina rollpersoner förrän de har flyttats med `/blad flytta`.
    .channel = Bara den här kanalen
    .category = Hela kategorin
