## Commands

cmd-undo = ångra
    .about = Ta tillbaka den senaste ändringen på ett blad, eller en raderad rollperson

## Messages

undo-deleted = { $name } (raderad)
undo-taken-back = Det som ångrades:
undo-aside = Den ändringen syntes inte för alla här, så bara du får veta vad den var:
undo-dice-stand = Bara bladet återställs. Tärningarna ligger som de föll.
undo-lost-name = En annan rollperson heter { $name } nu. Ett namn ändras med `/blad byt-namn`.

## The log

log-sheet-undo =
    { $restored ->
        [yes] **{ $character }** är tillbaka, med bladet som det var.
       *[no] Den senaste ändringen för **{ $character }** är ångrad.
    }

## Refusals

error-nothing-to-undo = **{ $name }** har ingen ändring kvar att ångra. Ange en annan rollperson om det gäller någon annan.
error-undo-needs-gm = Den senaste ändringen för **{ $name }** kom av spelet eller av någon annan, så bara en spelledare kan ångra den. Fråga er SL.
error-undo-whose = Jag vet inte vems ändring du menar. Ange en rollperson: listan har även de raderade.
