## Commands

cmd-help = hilfe
    .about = Wie du anfängst, und die Regeln jedes Spiels
    .topic = Worüber du lesen willst
option-topic = thema

## Pages

help-make = Charakter erstellen
help-more = Mehr über…
help-topic-start = Erste Schritte
    .text =
        1. Erstelle einen Charakter, hier oder mit `/bogen erstellen`.
        2. Öffne den Bogen mit `/bogen zeigen`, fülle ihn aus und wähle eine Fertigkeit zum Würfeln.
        3. Was du danach tun kannst, steht als Schaltfläche unter dem Ergebnis.

        Für alle anderen Würfel gibt es `/würfel`, für alles Weitere auf dem Bogen `/notiz` und `/zähler`. Ein Versehen behebt `/rückgängig`.
    .tarot = Für ein Duell mit verdeckten Karten gibt es `/konflikt starten`.
help-topic-vaesen = Vaesen: die Regeln
    .text =
        Würfle mit `/probe` so viele W6 wie Attribut + Fertigkeit. Jede Sechs ist ein Erfolg. Du brauchst einen, bei herausfordernden oder schweren Aufgaben zwei oder drei.
        - **Mehr Würfel:** Talente und Ausrüstung (auf dem Bogen oder mit `/vaesen gegenstand` hinzufügen), +1 für jede von bis zu drei helfenden Personen und +2 für deinen Vorteil. Mindestens einen würfelst du immer.
        - **Strapazieren** kannst du einmal, gleich nach der Probe: Kreuze einen Zustand ihrer Art an und würfle alles außer den Sechsen neu.
        - **Zustände** sind körperlich oder geistig. Jeder nimmt späteren Proben seiner Art einen Würfel.
        - **Gebrochen** bist du mit dem vierten einer Art. Du kannst nicht würfeln, erleidest eine kritische Verletzung und brauchst `/vaesen pflegen`.
        - **Gefahr:** Die Spielleitung kann vorher ansagen, dass ein Fehlschlag einen Zustand kostet oder dich bricht.
        - **Zusätzliche Erfolge** bringen je eine Wirkung, soweit die Spielleitung es erlaubt.
        - **Gegen jemanden** nimmst du `/vergleich`. Mehr Erfolge gewinnen; bleibt es zwischen Spielenden gleich, gibt es einen Kompromiss.
        - **Greif an** über die Kampftafel oder mit `/probe` und `auf`. Die Gegenseite weicht aus, pariert oder steckt ein, und jeder Punkt Schaden ist ein Zustand.
        - **Furcht** begegnest du mit Logik oder Empathie, +1 für bis zu drei Gefährten. Jeder fehlende Erfolg ist geistiger Schaden, und du gerätst in Panik.
help-topic-vaesen-rulings = Vaesen: unsere Auslegungen
    .text =
        Wo die Regeln schweigen, hat Facedown entschieden:
        - Strapazieren geht, solange es die letzte Probe deines Charakters ist, bis zu einer Rast oder dem Ende des Kampfes oder der Sitzung. Lauter Sechsen lassen sich nicht strapazieren, und NSC strapazieren nie.
        - Über den Fehlschlag wird nach dem Strapazieren entschieden, eine gefährliche Probe kann also zwei Zustände kosten. Du zahlst vor der nächsten Probe, auch nach einem Ausweg der Spielleitung.
        - Ein angekreuzter Zustand lässt sich nicht erneut nehmen, solange ein anderer seiner Art frei ist. Wer sofort gebrochen wird, kreuzt nichts an.
        - Gebrochene können nicht helfen.
        - Eine vergleichende Probe lässt sich einmal strapazieren, mit oder ohne Gleichstand. Ihre zusätzlichen Erfolge sind der Vorsprung minus eins.

        Außerdem hat Facedown ergänzt:
        - Der Vorteil gilt einmal pro Sitzung, vor der Probe oder dem Strapazieren.
        - Eine kritische Verletzung ist ein W66 auf Ersatztabellen, bis die Spielleitung mit `/sl verletzungen` die aus dem Buch lädt.
        - Pflege ist Medizin oder Inspiration. Ein Erfolg beendet Gebrochen, jeder weitere heilt einen Zustand.
help-topic-d10 = Das W10-Spiel: die Regeln
    .text =
        Trage deinen Charakter mit `/w10 eintragen` ein. Dann würfelt `/w10 probe` so viele W10 wie die Fertigkeit, behält so viele der höchsten wie das Attribut und zählt sie zusammen.
        - **Eine 10 explodiert:** noch einmal würfeln und addieren, so oft sie fällt.
        - **Ein Patzer** sind Einsen auf mehr als der Hälfte der Würfel. Jede 10 hebt eine auf.
        - **Vorteil oder Nachteil:** zweimal würfeln, das bessere oder das schlechtere zählt. Es gibt höchstens einen Nachteil, und ein Vorteil hebt ihn auf.
        - Ein passender **Statuseffekt** oder ein **zweiter Angriff** bringt einen Nachteil.
        - **Schübe** gibt es für Hilfe, den ersten Einsatz einer Fertigkeit in der Sitzung und lebendige Beschreibungen.
        - **Bei 0 Leben** bist du ohnmächtig und verlierst 1 pro Minute, bis dich jemand stabilisiert.
        - **Ein Sturz** macht 1W10/2 je 10 Meter. Sechs Stunden **Rast** heilen (1 + Konstitution) × den ärztlichen Modifikator.
help-topic-d10-rulings = Das W10-Spiel: unsere Auslegungen
    .text =
        Wo die Regeln schweigen oder sich widersprechen, hat Facedown entschieden:
        - Der Nachwurf einer 10 zählt zu ihrem Würfel. Mit `/tisch einstellungen` wird er stattdessen ein zusätzlich behaltener Würfel.
        - Für den Patzer zählt der erste Wurf jedes Würfels, die Summe gilt trotzdem. Von zwei Versuchen ist der ohne Patzer der bessere.
        - Ein Zielwert ist freiwillig, ihn zu erreichen genügt. Fertigkeit 0 würfelt einen Würfel mit Nachteil.
        - Beide von zwei Angriffen haben den Nachteil, und wer schon einen hat, bekommt keinen zweiten Angriff.
        - Ein Statuseffekt gilt von selbst, wenn die Probe ihn nicht offen aussetzt.
        - Ein Schub kauft einen Vorteil und verfällt mit der Sitzung.
        - Der Tod tritt unter minus doppelter Konstitution ein. Über 0 wachst du auf, neuer Schaden setzt den Verlust wieder in Gang.
        - Ein bloßes Attribut würfelt und behält seinen Wert. Bei `/w10 vergleich` und `/w10 angriff` gewinnt die höhere Summe.
        - Stürze und Rasten werden abgerundet. Eine Rast heilt einmal, Sterbende müssen erst stabilisiert werden.
help-topic-tarot = Tarot-Konflikte: die Regeln
    .text =
        Sag mit `/konflikt starten`, was du willst, und lass die anderen beitreten. Jede Runde bekommst du per DM eine Hand und tippst auf ein Manöver, eine Farbe und **Festlegen**. Haben sich alle festgelegt, wird aufgedeckt, und der höchste Wert erzählt.
        - **Wert** ist der Rang der Probenkarte + deine Fertigkeit. **Effekt** ist die Zahl der gelegten Karten. Sie bleiben in einer Farbe, je Stufe Wissen in einer mehr.
        - **Offensiv** macht den Effekt als Schaden und lässt dich ungeschützt.
        - **Vorbereitend** stoppt niedrigere Werte und zieht den Effekt als temporäre Karten.
        - **Defensiv** stoppt niedrigere Werte oder jeden Effekt, mit dem es gleichzieht. Was vom Effekt übrig ist, heilt.
        - Du hältst eine Karte je leerem **Schadenskästchen**. Sind alle fünf angekreuzt, bist du raus.
        - **Gib auf**, bevor aufgedeckt wird, und du hängst der Absicht der Gegenseite ein „aber …“ an.
        - Verlierst du, nimm es hin oder **erhöhe den Einsatz**: ein neuer Konflikt, in dem ein weiteres deiner Kästchen gesperrt ist.
help-topic-tarot-rulings = Tarot-Konflikte: unsere Auslegungen
    .text =
        Wo die Regeln schweigen, hat Facedown entschieden:
        - Ein Zug ist eine einzige verdeckte Wahl samt Zusatzkarten und hat ein Ziel.
        - Mit offenen Karten in `/tisch einstellungen` werden Zusatzkarten sichtbar gelegt, sobald die Werte bekannt sind, vom höchsten abwärts. Gleiche Werte legen verdeckt.
        - Die Karten eines NSC bleiben verdeckt. Zu sehen sind Wert und Effekt.
        - Gleiche Werte handeln gleichzeitig, der höhere Effekt erzählt. Wen ein höherer Wert ausschaltet, der tut nichts mehr.
        - Eine gestoppte Probe schützt trotzdem. Defensiv begegnet jedem Angriff mit vollem Effekt und heilt nichts, wenn einer trifft.
        - Temporäre Karten bleiben, bis du sie spielst oder Schaden nimmst. Ein neues Vorbereiten füllt sie nur auf.
        - Schrumpft deine Hand, wählst du, was du abwirfst. Ist der Stapel leer, wird die Ablage gemischt.
        - Waffe + Rüstung gibt Offensiv mehr Farben, unter 0 bleibt kein Effekt. In einem sozialen Zug zählt beides nicht.
        - Es endet, wenn eine Seite übrig ist. Scheiden alle zugleich aus, gewinnt niemand.
        - Im Team gibt jede Person für sich auf oder erhöht. Eine Erhöhung kann das fünfte Kästchen nicht sperren.
help-topic-sheets = Bögen, die Gruppe und Versehen
    .text =
        - **Deinen Bogen** öffnet `/bogen zeigen`. Was du im Spiel brauchst, steht vorn; Notizen, Zähler und Ausrüstung sind einen Klick entfernt. Mit **Weiteres Spiel** kommt ein Spiel dazu.
        - **Das Ausfüllen** ist privat. Während einer Sitzung erfährt der Tisch in einer Zeile, wenn sich ein Wert ändert.
        - **`/gruppe`** mit `live` zeigt eine Übersicht, die sich selbst aktuell hält. Hefte sie an: **Mein Bogen** und **Würfeln** gelten für alle, die darauf tippen, und **Mehr** hat den Rest deines Spiels und deine anderen Charaktere.
        - **`/rückgängig`** nimmt die letzte Änderung zurück und sagt, was es war; `/wiederherstellen` holt sie zurück. Wer spielt, nimmt eigene Eingaben zurück, die Spielleitung alles.
        - **`/protokoll zeigen`** erzählt, was geschehen ist, in einer Sitzung oder mit einem Charakter.
        - **Für die Spielleitung:** `/bogen erstellen` mit `anzahl` und `wie` kopiert einen NSC, und `/gruppe` mit `nsc` würfelt für sie und verletzt sie. Der Rückblick von `/sitzung beenden` hat einen Knopf, der Erfahrung vergibt.
help-topic-dice = Freie Würfel, Chancen und Protokoll
    .text =
        Schreib in `/würfel`, wie du es gewohnt bist:
        - `2W6+3`, `W%`, `W66`, `4dF`
        - `4W6kh3` behält die drei höchsten, `4W6dl1` streicht den niedrigsten.
        - `3W6!` explodiert zu neuen Würfeln, `3W6!!` im selben Würfel.
        - `6W6>=6` zählt, `6#4W6k3` wiederholt sechsmal.

        `/pool` würfelt und strapaziert für jedes Year-Zero-Spiel. Beim Strapazieren bleiben Sechsen liegen, ebenso Einsen bei `basis` und `ausrüstung`, die dann Schaden sind. Eine Eins bei `stress` ist Panik.

        Mit **App hinzufügen** in meinem Profil kannst du, wenn mein Host es erlaubt, `/pool`, `/würfel` und `/chancen` in jeder DM und auf jedem Server nutzen. Dort wird nichts gespeichert.

        Speichere einen Wurf mit `/makro`. Genaue Chancen zeigt `/chancen`, und wie deine Würfel gefallen sind, `/statistik`. Was geschehen ist, steht in `/protokoll zeigen`, was über dich gespeichert ist, in `/datenschutz`.
help-topic-gm = Für die Spielleitung
    .text =
        Alle mit „Server verwalten“ leiten das Spiel, bis `/tisch sl` jemanden ernennt. Die Spielleitung kann für jeden Charakter handeln und jede Schaltfläche drücken, auf die der Tisch wartet.
        - **NSC:** `/bogen erstellen` mit `nsc`. Nur die Spielleitung sieht ihre Werte. Nach **Vorstellen** auf dem Bogen können alle sie nennen.
        - **Der Abend:** Zeig `/gruppe` mit `live` und tippe auf **SL**. Dein Schirm zeigt, worauf der Tisch wartet, und hat Knöpfe für Proben, Schaden, Kämpfe, Hinweise, Rast und die Sitzung. `/rückgängig` nimmt jede Änderung an einem Bogen zurück.
        - **Notizen und Zähler:** `/notiz schreiben` und `/zähler setzen` mit `tisch`, für Hinweise und Countdowns. **Allen zeigen** postet sie, und mit `geheim` wartet eine Notiz, bis du sie enthüllst. Wer spielt, erfährt von einer geheimen Notiz, die du dem eigenen Charakter schreibst.
        - **Spiele und Sprache:** `/tisch einstellungen`. Für eine zweite Gruppe auf dem Server `/tisch öffnen`.
    .vaesen = - **Vaesen:** `/sl fordern` verlangt eine Probe. `/sl zustand`, `/sl heilen` und `/sl gebrochen` ändern einen Bogen. `/sl furcht` fordert eine Furchtprobe, `/sl schaden` teilt Schaden aus.
    .d10 = - **W10:** `/w10 ansagen` verlangt eine Probe, `/w10 zeit` lässt für Sterbende Minuten vergehen, `/w10 schub` belohnt.
    .tarot = - **Konflikte:** `/konflikt erzwingen` spielt für alle, die fehlen, `/konflikt beenden` bricht ab. Die Hand der Spielenden siehst du nie.
