## The memento

vaesen-memento = Which conditions does the memento heal? Choose one or two.
    .button = Memento
    .menu = Conditions
error-memento-used = **{ $name }** has used the memento. It helps again after a full rest.
error-memento-not-needed = **{ $name }** has no condition for the memento to heal, so it is not used.
error-memento-too-many = A memento heals at most { $limit } conditions.
error-memento-missing = **{ $name }** has no memento. Write one under **About** on the sheet.

## Advances

vaesen-advance = **{ $name }** has { $experience } experience. An advance costs { $cost }.
    .button = Advance
    .skill = Raise a skill
    .talent = New talent
log-vaesen-advance = **{ $character }** spends { $cost } experience on { $what }.
error-advance-unaffordable = An advance costs { $cost } experience, and the sheet has { $experience }.
error-advance-talent-known = **{ $item }** is on the sheet already. An advance adds a new talent.
error-advance-moved-on = The sheet has changed since this was offered, so nothing was spent. Tap **Advance** on the sheet again.
error-advance-creature = **{ $name }** is a creature, and has no skills to raise.
## Help

help-topic-vaesen-campaign = Vaesen: advances and the headquarters
    .text =
        - **Advance** shows on your sheet once you have 5 experience. It raises a skill by 1, or adds a talent.
        - **Memento** heals up to two conditions, once until the next full rest.
        - **A forgotten talent** is a button on the roll, until that is pushed or settled. Its dice are thrown then.
        - **Headquarters** is on the panel. A GM gives it development points, and any player can add an upgrade that they cover.
        - **An upgrade** can have a talent's effects, which count for every player character. `/vaesen item` with `table` and `cost` adds one too.
        - `/undo` takes back a whole advance or purchase.
