error-paste-preview = Is this right? Nothing is saved yet.
    .offer = Save
paste-unsure = **I had to guess at:** { $places }
paste-left-out = **Left out:** { $places }
error-paste-no-place = These values have no place for “{ $typed }”, so nothing was set. Leave that part out. `/note set` can keep it as text.
