## Commands

cmd-undo = ångra
    .about = Ta tillbaka den senaste ändringen på ett blad, eller en raderad rollperson
    .table = Din senaste ändring av bordets anteckningar, räknare eller högkvarter
cmd-redo = gör-om
    .about = Återställ det som senast ångrades
    .table = Din senaste ändring av bordets anteckningar, räknare eller högkvarter

## Messages

undo-deleted = { $name } (raderad)
undo-what = Det som ångrades:
undo-aside = Den ändringen syntes inte för alla här, så bara du får veta vad den var:
undo-dice-stand = Bara bladet återställs. Tärningarna ligger som de föll.
undo-lost-name = En annan rollperson heter { $name } nu. Ett namn ändras med `/blad byt-namn`.
redo-what = Det som gjordes om:
undo-next = `/gör-om` återställer det.
undo-more = Resten står i loggen.
undo-beyond-reach = `/ångra` kan inte ta tillbaka det du gjorde senast:
undo-which =
    { $count ->
        [one] Är det den här ändringen du menar?
       *[other] Vilken ändring menar du?
    }
    .pick = Ångra för { $name }

## The log

log-sheet-undo =
    { $restored ->
        [yes] **{ $character }** är tillbaka, med bladet som det var.
       *[no] { $deleted ->
            [yes] **{ $character }** är raderad.
           *[no] Den senaste ändringen för **{ $character }** är ångrad.
        }
    }
log-table-undo =
    Bordet · { $restored ->
        [yes] ”{ $title }” är tillbaka.
       *[no] { $deleted ->
            [yes] ”{ $title }” har raderats.
           *[no] { $redone ->
                [yes] Ändringen av ”{ $title }” är gjord igen.
               *[no] Den senaste ändringen av ”{ $title }” är ångrad.
            }
        }
    }
    .untitled =
        Bordet · { $redone ->
            [yes] Ändringen är gjord igen.
           *[no] Den senaste ändringen är ångrad.
        }
log-sheet-redo =
    { $restored ->
        [yes] **{ $character }** är tillbaka, med bladet som det var.
       *[no] { $deleted ->
            [yes] **{ $character }** är raderad igen.
           *[no] Ändringen för **{ $character }** är omgjord.
        }
    }

## Refusals

error-nothing-to-undo = **{ $name }** har ingen ändring kvar att ångra. Ange en annan rollperson om det gäller någon annan.
error-undo-needs-gm = Den senaste ändringen för **{ $name }** kom av spelet eller av någon annan, så bara en spelledare kan ångra den. Fråga er SL.
error-undo-play =
    `/ångra` kan inte ta tillbaka det du gjorde senast. Tärningar och kort ligger som de föll{ $gm ->
        [yes] ; för att ångra skada, ange vem som tog den.
       *[no] , och bara en spelledare kan ångra skada eller en kostnad.
    }
error-undo-whose = Jag vet inte vems ändring du menar. Ange en rollperson: listan har även de raderade.
error-undo-given-away = **{ $name }** är någon annans nu. Be den spelaren att ge tillbaka rollpersonen med `/blad ge`, eller en spelledare att använda `/ångra`.
error-undo-moved-on = Det är inte längre den senaste ändringen för **{ $name }**, så inget ångrades. Försök med `/ångra` igen.
error-undo-changed-since = Den ändringen gällde också **{ $name }**, vars blad har ändrats igen sedan dess. Använd först `/ångra` med det namnet.
error-table-nothing-to-turn =
    Du har ingen ändring av bordets anteckningar, räknare eller högkvarter kvar att { $redo ->
        [yes] göra om
       *[no] ångra
    }. Det som har ändrats igen sedan dess förblir som det är.
error-nothing-to-redo = **{ $name }** har inget att göra om. Det som ångrats kan göras om fram till bladets nästa ändring.
error-redo-needs-gm = Det som ångrades för **{ $name }** kom av spelet eller av någon annan, så bara en spelledare kan göra om det. Fråga er SL.
error-redo-whose = Du har inte ångrat något här. Ange rollpersonen för att göra om det som någon annan ångrade.
error-only-gm-revives = **{ $name }** är död, och det kan bara en spelledare ändra på. Fråga er SL.
