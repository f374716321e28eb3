error-paste-preview = Stämmer det? Inget är sparat än.
    .offer = Spara
paste-unsure = **Här fick jag gissa:** { $places }
paste-left-out = **Utelämnat:** { $places }
error-paste-no-place = Bland värdena finns ingen plats för ”{ $typed }”, så inget ändrades. Ta bort den delen. `/anteckning skriv` kan spara den som text.
