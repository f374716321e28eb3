## Commands

cmd-sheet = bogen
    .about = Charaktere und ihre Bögen
cmd-sheet-create = erstellen
    .about = Einen Charakter erstellen
    .name = Wie der Charakter heißt
    .npc = SL: einen NSC erstellen, dessen Werte nur die Spielleitung sieht
    .count = SL: so viele nummerierte NSC erstellen, bis zu 30
    .like = Den Bogen dieses Charakters kopieren
cmd-sheet-show = zeigen
    .about = Einen Bogen öffnen und per Klick davon würfeln
cmd-sheet-use = nutzen
    .about = Deinen aktiven Charakter wählen
    .character = Wen du ab jetzt spielst
    .here = Nur in diesem Kanal
cmd-sheet-list = liste
    .about = Die Charaktere auflisten, die du spielen kannst
cmd-sheet-rename = umbenennen
    .about = Einem Charakter einen neuen Namen geben
    .name = Der neue Name
cmd-sheet-give = übergeben
    .about = Einen Charakter an jemand anderen übergeben
    .user = Wer ihn ab jetzt spielt
cmd-sheet-delete = löschen
    .about = Einen Charakter löschen
cmd-sheet-export = exportieren
    .about = Einen Bogen als Datei herunterladen
cmd-party = gruppe
    .about = Sehen, wie es allen geht
    .npcs = SL: stattdessen die NSC sehen, privat
    .live = Aktuell halten, mit Knöpfen für deinen Bogen und deine Würfe
option-count = anzahl
option-like = wie
option-live = live
option-npc = nsc
option-npcs = nsc
option-here = hier

## Messages

sheet-form = Ein neuer Charakter
    .name = Name
sheet-created =
    { $npc ->
        [yes] **{ $name }** ist bereit, als NSC. Nenne den Namen in der Option `charakter` eines Befehls.
       *[no] **{ $name }** betritt die Geschichte.
    }
    .next = Öffne den Bogen, um ihn auszufüllen und davon zu würfeln.
    .several = Diese NSC sind bereit: { $names }.
    .like = Der Bogen ist eine Kopie des Bogens von { $name }.
sheet-open = Bogen öffnen
sheet-share = Allen zeigen
sheet-player =
    { $npc ->
        [yes] NSC: Nur die Spielleitung sieht diesen Bogen
       *[no] Gespielt von { $player }
    }
sheet-used =
    { $here ->
        [yes] Du spielst in diesem Kanal jetzt **{ $name }**.
       *[no] Du spielst jetzt **{ $name }**.
    }
sheet-deleted = **{ $name }** ist gelöscht. `/rückgängig` mit diesem Namen holt den Charakter zurück.
sheet-exported = Hier ist der Bogen von **{ $name }**. `/bogen importieren` liest ihn wieder ein, auf jedem Server.
sheet-list = Charaktere
    .next = Wechsle mit `/bogen nutzen`.
sheet-listed = **{ $name }** · { $npc ->
        [yes] NSC
       *[no] { $player }
    }{ $active ->
        [yes] { " " }· aktiv
       *[no] { "" }
    }
party =
    { $npcs ->
        [yes] Die NSC
       *[no] Die Gruppe
    }
    .empty = Noch hat niemand einen Charakter. Tippe auf **Mein Bogen**, um deinen zu erstellen.
sheet-more-numbers = und { $count } weitere
sheet-back = Bogen
sheet-tab-roll = Würfeln
sheet-tab-more = Mehr
sheet-tab-games = Weiteres Spiel
sheet-new =
    { $own ->
        [yes] Dieser Bogen ist leer. Wähle ein Spiel, mit dem du beginnst.
       *[no] Dieser Bogen ist noch leer.
    }
sheet-empty =
    { $roll ->
        [yes] Es gibt noch nichts zu würfeln. Fülle zuerst den Bogen aus.
       *[no] Hier steht noch nichts.
    }
sheet-cannot-roll =
    { $state_id ->
        [dead] Tote können nicht würfeln.
       *[other] Wer bewusstlos ist, kann nicht würfeln.
    }
    .broken = Wer Gebrochen ist, kann nicht würfeln.
party-mine = Mein Bogen
party-roster = Alle NSC
    .menu = Würfeln oder verletzen…
party-who = Wen spielst du? Das wird dein aktiver Charakter.
    .menu = Deine Charaktere…

## The log

log-sheet-create = **{ $character }** wurde erstellt.
log-sheet-use = **{ $character }** wurde zum aktiven Charakter.
log-sheet-make-way = Jemand hat einen Charakter **{ $old_name }** genannt. Dein NSC dieses Namens, der noch nicht aufgetreten ist, heißt jetzt **{ $character }**. Davon weiß nur die Spielleitung.
log-sheet-rename = **{ $old_name }** heißt jetzt **{ $character }**.
log-sheet-give = **{ $character }** wird jetzt von { $owner } gespielt{ $earlier ->
        [none] { "." }
       *[other] , statt von { $earlier }.
    }
log-sheet-delete = **{ $character }** wurde gelöscht.

## Refusals

error-name-taken = An diesem Tisch gibt es schon einen Charakter namens **{ $name }**. Wähle einen anderen Namen.
error-already-theirs = { $player } spielt **{ $name }** schon. Wähle jemand anderen.
error-give-secrets =
    { $npc ->
        [yes] **{ $name }** hat verborgene Notizen oder Zähler. { $player } kann sie dann lesen, und der ganze Tisch alle, die nicht geheim sind. Den Charakter trotzdem übergeben?
       *[no] **{ $name }** hat verborgene Notizen oder Zähler. { $player } kann sie dann lesen. Den Charakter trotzdem übergeben?
    }
    .offer = Charakter übergeben
error-sheet-count = Ich kann 1 bis { $limit } Charaktere auf einmal erstellen, nicht { $count }. Gib eine andere `anzahl` an.
error-player-is-full = Pro Person sind { $limit } Charaktere an einem Tisch möglich. Schaff Platz mit `/bogen löschen`.
error-sheets-too-large =
    { $npc ->
        [yes] Die Bögen der NSC eines Tisches
       *[no] Die Bögen einer Person, samt den verschenkten,
    } dürfen zusammen { $limit } MiB groß sein. Dieser Platz ist voll, also wurde nichts geändert. Kürze ein paar Notizen oder nutze `/bogen löschen`.
error-player-gave-many = Du hast { $limit } Charaktere verschenkt, die noch an diesem Tisch sind. Bitte die Spielleitung, den nächsten anzulegen und dir zu geben.
error-erase-deleted = Für `/rückgängig` lässt sich kein weiterer gelöschter Charakter aufbewahren. { $count ->
        [one] Soll der früher gelöschte Bogen
       *[other] Sollen die { $count } früher gelöschten Bögen
    } von **{ $names }** endgültig entfernt werden?
    .offer = Endgültig entfernen
error-server-is-full = Ein Tisch kann { $limit } Charaktere haben. Schaff Platz mit `/bogen löschen`.
error-npc-is-private = Das ist ein NSC, dessen Bogen nur die Spielleitung sieht. Frag sie, was du erkennen kannst.
error-no-party = An diesem Tisch hat noch niemand einen Charakter. Mach den Anfang.
    .offer = Charakter erstellen
error-no-npcs = Es gibt noch keine NSC. Erstelle einen mit `/bogen erstellen` und der Option `nsc`.
