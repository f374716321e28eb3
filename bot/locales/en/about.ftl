## The notes that say who a character is

aspect-archetype = { foundry-note.bio-archetype }
aspect-age = { foundry-note.bio-age }
aspect-motivation = { foundry-note.bio-motivation }
aspect-trauma = { foundry-note.bio-trauma }
aspect-dark-secret = { foundry-note.bio-darksecret }
aspect-relationships = Relationships
aspect-memento = { foundry-note.memento }
