"""What a chat, a PDF or a word processor adds to the text that is copied from it."""

import re

_CLOCK = r"[0-9]{1,2}:[0-9]{2}(?: ?[AP]M| Uhr)?"
_DAY = r"(?:today|yesterday|heute|gestern|i ?dag|i ?går|[0-9]{1,4}[-./][0-9]{1,2}[-./][0-9]{1,4})"
_NOT_TEXT = re.compile(
    rf"""
      ^[^\n:]{{1,40}}\ —\ (?:{_DAY},?\ (?:at\ |um\ |kl\.?\ )?)?(?-x:{_CLOCK})  # who wrote it, when
    | \[(?-x:{_CLOCK})\](?:\ ?[^\n:]{{1,40}}:(?!\ ?[0-9]))?
    | \((?:edited|bearbeitet|redigerad|redigerat)\)
    | <a?:\w{{1,32}}:[0-9]{{1,20}}> | (?<!\S):[a-z_]{{2,40}}:(?!\S)            # an emoji
    | ~~[^~\n]{{1,200}}~~                                                      # struck out
    | \b(?:page|seite|sida)\ [0-9]{{1,3}}\ (?:of|von|av)\ [0-9]{{1,3}}\b
    | (?:^|(?<=[0-9)]\ ))(?:page|seite|sida)\ [0-9]{{1,3}}(?:\ ?/\ ?[0-9]{{1,3}})?(?=$|\ +[^\s(:,;])
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
# Not `Hieb- und Stichwaffen`.
_HYPHENATED = re.compile(
    r"(?<=[^\W\d_][a-zåäöü])-[ \n](?!(?:and|or|und|oder|bzw|och|eller)\b)(?=[a-zåäöü])"
)
# What shows that a list is marked in this way, and the marks.
_LISTS = (
    (re.compile(r"(?m)(?:^[ \t]{0,9}|: )o[ \t]"), "o"),  # Word's second level.
    (re.compile(r"(?s)(?<!\S)a[.)]\s.{1,200}\sb[.)]\s"), "[a-z][.)]"),
    (re.compile(r"(?s)(?<!\S)A[.)]\s.{1,200}\sB[.)]\s"), "[A-Z][.)]"),
    (re.compile(r"(?is)(?<!\S)i[.)]\s.{1,200}\sii[.)]\s"), "(?i:[ivx]{1,5})[.)]"),
)
# The line below the titles of a markdown table, where the line breaks around it were lost.
_TABLE_RULE = re.compile(r"(?<=\|) +(\|(?: ?:?-+:? ?\|){1,40})")


def swept(text: str) -> str:
    """The text without clutter, and with bullets in place of the letters that mark a list."""
    text = _HYPHENATED.sub("", _NOT_TEXT.sub("", _with_table_rows(text)))
    for sign, mark in _LISTS:
        if sign.search(text):
            text = re.sub(rf"(?<!\S){mark}[ \t]+(?=[^\s\d])", "• ", text)
    return text


def _with_table_rows(text: str) -> str:
    """Put each row of a markdown table on its own line again. The rule tells the cells in a row."""
    parts = _TABLE_RULE.split(text)
    texts, widths = parts[::2], [rule.count("|") for rule in parts[1::2]]
    rows = [rf"\|(?:[^|\n]*\|){{{width - 1}}}" for width in widths]
    for place, row in enumerate(rows):
        texts[place] = re.sub(rf"{row}$", r"\n\g<0>", texts[place])
    for place, row in enumerate(rows, start=1):
        if body := re.match(rf"(?: +{row})+", texts[place]):
            texts[place] = "\n".join([*re.findall(row, body[0]), texts[place][body.end() :]])
    return "\n".join(texts)
