## A file of injuries, as it was read

column-rolls = roll
column-last-roll = last roll
column-name = name
column-effect = effect
column-sort = kind or type
column-skill = skill
column-modifier = modifier
column-fatal = fatal
column-limit = time limit
column-unit = unit of time
injuries-read =
    .heading = “{ $heading }”
    .place = column { $place }
    .dice = { $dice }D6
    .columns =
        { $guessed ->
            [yes] I found no header row that I know, and took the columns by their order: { $columns }.
           *[no] Columns: { $columns }.
        }
    .units = A time limit that is a bare number beside its unit was taken as that many D6.
    .sides = This RollTable has results from 1 to { $sides }. I spread them over D66 in that order.
    .linked = These results link to items, which a RollTable's file does not hold, so the items' effects, modifiers and time limits are missing: { $which }. To have those, type them into a spreadsheet and upload that.
    .unused-columns = Columns left out: { $which }.
    .unused-sheets = Sheets left out, which have no table: { $which }.
    .unused-rows = Rows left out as titles or notes: { $which }.
    .dice-in-effect = A skill and its modifier were read from the effect, and apply by themselves, in these rows: { $which }.
    .dice-unread = The effect does not give one skill and one modifier, so its dice are yours to add as a `bonus`, in these rows: { $which }.
    .limit-in-effect = The time limit runs no clock, and is noted in the effect, in these rows: { $which }.
    .example = One row, as I read it:

## Refusals

error-injuries-replace = The file takes the place of your own table of injuries ({ $kinds }). Only its own file can bring the earlier one back.
    .offer = Replace the table
error-injuries-drop = This drops your own tables of injuries ({ $kinds }). Only their files can bring them back.
    .offer = Use the stand-ins
error-injuries-no-header = Row { $row }: I cannot tell which column “{ $typed }” is in. The file needs a header row with `roll` and `name`, and if you like `effect`, `skill`, `modifier`, `fatal` and `time limit`. Put quotes around text with commas in it.
error-injuries-bad-modifier = Row { $row }: “{ $typed }” is not one skill (or Fear) with a modifier from -20 to 20, such as Agility and -1. Correct it, and upload the file again.
error-injuries-bad-fatal = Row { $row }: “{ $typed }” does not say whether the injury is fatal. Write yes or no.
error-injuries-bad-limit = Row { $row }: “{ $typed }” is no time limit that I know. Write 1D6 and rounds, minutes, hours or days.
error-injuries-not-a-roll-table = That file looks like a RollTable from Foundry, but is not valid JSON. Export it again.
error-injuries-roll-table-dice = That Foundry RollTable is rolled with { $formula }, which does not fit D66. Give it results from 11 to 66, or from 1 to 36.
error-workbook-unreadable = I cannot open that file as a workbook. Save it as .xlsx with no password, or as CSV, and upload it again.
error-workbook-too-large = That workbook unpacks to more than { $limit } MiB, or has more than { $sheets } sheets. Copy the injury tables into a new one.
error-care-day-not-needed =
    { $kind ->
        [none] Nobody among { $names } has a condition or is Broken, so no care is needed.
       *[other] Nobody among { $names } suffers in that way. Leave out `kind`.
    }
error-too-many-patients = One day of care is for 1 to { $limit } patients. Name them with commas between.
error-rest-too-few = A rest heals at least 1 condition each. Leave out `conditions` to heal them all.
error-recovery-not-needed =
    { $kind_id ->
        [physical] **{ $name }** has no physical critical injury that could still change. Conditions heal with `/condition heal`.
       *[mental] **{ $name }** has no mental critical injury that could still change. Conditions heal with `/condition heal`.
    }
error-recovery-settled = That recovery is settled. `/sheet show` has the result.

## Rest and recovery

vaesen-rest = The party rests
vaesen-recovery =
    { $kind_id ->
        [physical] Recovery of the body
       *[mental] Recovery of the mind
    }
    .rule = Each success removes a Defect or keeps an Insight. Defects that are left become permanent, and Insights that are left go.
    .pick = Pick { $count }
    .choice =
        { $mark_id ->
            [defect] Remove: { $name }
           *[insight] Keep: { $name }
        }
    .defects-removed = Healed: **{ $names }**.
    .defects-permanent = Now permanent: **{ $names }**.
    .insights-kept = Kept for good: **{ $names }**.
    .insights-lost = Faded: **{ $names }**.
log-vaesen-recover = **{ $character }** recovers.

## Commands

cmd-vaesen-recover = recover
    .about = Between mysteries: roll to be rid of Defects and to keep Insights
    .kind = The body or the mind
cmd-gm-rest = rest
    .about = Let every player character heal
    .conditions = How many each heals; all of them, and Broken, if not given
option-conditions = conditions
option-day = day
    .about = A whole day: each success heals 3 conditions among the patients, named with commas
## Help

help-topic-vaesen-injuries = Vaesen: injuries and recovery
    .text =
        - **A critical injury** changes the dice of its skill by itself.
        - **A fatal one** has a clock, which successful `/vaesen care` stops. If time runs out, the GM says what happens.
        - **A day of care** is `/vaesen care` with `day`. Each success heals three conditions among the patients.
        - **Rest:** `/gm rest` heals the whole party.
        - **Between mysteries**, roll `/vaesen recover`. Each success removes a Defect or keeps an Insight.
        - **Your book's tables** take the place of the stand-ins when a GM loads them with `/gm injuries`.
