"""Tables, transactions and migrations. Storage knows no Discord and no game."""
