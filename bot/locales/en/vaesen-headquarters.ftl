headquarters = Headquarters
    .points =
        { $points ->
            [one] 1 development point
           *[other] { $points } development points
        }
    .count =
        { $count ->
            [one] 1 upgrade
           *[other] { $count } upgrades
        }
    .cost = cost { $cost }
    .empty = No upgrades yet. An upgrade's effects count for every player character.
    .add = Add an upgrade
    .edit =
        { $gm ->
            [yes] Points and name
           *[no] Name
        }
    .export = Export
    .remove = Remove an upgrade
    .exported = The headquarters as a file. A GM can bring it in with `/sheet import`.
headquarters-form =
    .name = Name
    .description = Description
    .points = Development points to give
    .points-hint = Such as 3, or -1 to take one away
upgrade-form = Upgrade
    .cost = Cost in development points
log-vaesen-headquarters = 🏰 The name and description of **{ $title }** are saved.
log-vaesen-points = 🏰 **{ $title }** · development points { $before } → **{ $points }**
log-vaesen-upgrade = 🏰 **{ $title }** gains { $upgrade }
    .paid = paid { $paid }, with { $points } left
    .free = for nothing
log-vaesen-upgrade-change =
    { $removed ->
        [yes] 🏰 **{ $title }** loses { $upgrade }
       *[no] 🏰 **{ $title }** now has { $upgrade }
    }
log-vaesen-headquarters-import = 🏰 **{ $title }** is imported. Upgrades in the file: { $count }. Development points: { $before } → **{ $points }**.
    .kept = Earlier upgrades that are kept: { $count }.
error-points-out-of-range = The headquarters has { $points } development points, and can have from 0 to { $limit }.
error-upgrade-needs-cost = Say what **{ $item }** costs in development points. Only a GM adds an upgrade for nothing.
upgrade-cost =
    { $cost ->
        [one] 1 development point
       *[other] { $cost } development points
    }
error-upgrade-unaffordable = **{ $item }** costs { upgrade-cost }, and the headquarters has { $points }. A GM gives them.
error-upgrade-protects = **{ $item }** cannot protect, since an upgrade is no armour. It can have the effects of a talent.
error-upgrade-name-taken = The headquarters has an upgrade called **{ $item }** already.
error-too-many-upgrades = A headquarters has at most { $limit } upgrades. Remove one first.
error-upgrade-gone = The headquarters no longer has that upgrade.
error-unknown-upgrade = The headquarters has no upgrade called “{ $typed }”.
error-upgrade-not-yours = Only a GM, or whoever added **{ $item }**, can change it.
error-upgrade-cost-is-paid = **{ $item }** is paid for, so only a GM can change its cost. Straight after buying it, `/undo` gives the points back.
error-cost-without-table = Only an upgrade has a `cost`. Set `table` to add **{ $item }** to the headquarters.
error-import-headquarters = That file is a headquarters, which only a GM can import.
error-upgrade-pay = **{ $item }** costs { upgrade-cost }, and the headquarters has { $points }. As a GM you can add it for nothing.
    .pay = Pay { $cost }
    .free = Add for nothing
option-cost = cost
foundry-upgrade =
    .facility = Facility
    .contact = Contact
    .personnel = Personnel
    .prerequisite = Requires
