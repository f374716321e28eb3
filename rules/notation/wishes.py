"""Words that ask for a modifier, in English, Swedish and German: `drop lowest`, `behåll 3`.

Most count only beside another word, since `keep watch` and `exploding barrel` are comments.
"""

import re

from rules.notation.formula import Dice, Shape

_NUMBER = (
    r"(?:[0-9]+(?:'?s|:?or|ern?|en)?|ones?|twos?|threes?|fours?|fives?|six(?:es)?|tens?"
    r"|ett(?:or(?:na)?)?|två(?:or)?|tre|fyra|fem(?:mor)?|sex(?:or(?:na)?)?|tior"
    r"|eins(?:en|ern?)?|zwei(?:en)?|drei|vier|fünf(?:en)?|sechs(?:en|ern?)?|zehn(?:en|ern?))\b"
)
_DIE = r"(?:die|dice|rolls?|results?|tärning\w*|slag\w*|würfel\w*|wurf|ergebnis\w*)\b"
_KEEP = (
    r"(?:keep(?:ing)?|drop(?:ping)?|discard(?:ing)?|beh[åa]ll\w*|stryk\w*|släng\w*|ta bort"
    r"|behalt\w*|streich\w*|verw[ei]rf\w*|weglassen)"
)
_TAKE = (
    rf"(?:{_KEEP}|tak(?:e|ing)|use|pick|choose|remove|ignore|without|minus|only|sum|ta|välj|utan"
    r"|släpp|spara|nimm|nehmen?|ohne|wähle|zählt|zählen|gäller|räknas|counts?|weg)"
)
_THE = r"(?:(?:the|only|de[nt]?|bara|die|das|nur|my) )*"
_EXTREME = r"(?:highest|lowest|högsta?|lägsta?|(?:h(?:ö|oe)chst|niedrigst|kleinst)e\w?)\b"
_RANK = (
    rf"(?:{_EXTREME}|(?:best|worst|high(?:er)?|low(?:er)?|top|bottom|better|worse|middle|largest"
    r"|smallest|bästa?|sämsta?|högre|lägre|minsta|största|(?:best|schlechtest|höher|besser)e\w?)\b)"
)
_JOINING = r"(?:of|av|von|and|och|und|for|för|für)"
_ENDS = rf"(?= ?(?:$|[^\w\s'-])| (?:{_NUMBER}|{_DIE}|(?:{_TAKE}|{_JOINING})\b))"
_REROLL = (
    r"(?:re-?roll\w*|(?:slå|rulla|kasta) om|omslag|wiederhol\w*|nochmal"
    r"|(?:neu|nach|erneut) ?(?:würfel|werf)\w*)"
)
_EXPLODE = (
    r"(?:explod(?:e[sd]?|ing|era\w*|ier\w*)|explo?|ace[sd]?|acing|open[- ]ended|compound(?:ing)?"
    r"|penetrating|obegränsa\w+)\b"
)
_SUCCESSES = r"(?:success(?:es)?|hits|framgångar|lyckade|träffar|erfolge?|treffer)\b"

_WISHES = {
    "keep": (
        rf"\b{_KEEP}\W?{_THE}(?:[0-9]|{_NUMBER}{_ENDS}|{_NUMBER} {_RANK}|{_EXTREME})",
        rf"\b(?:ignor\w*|no|without|utan|inga|ohne|keine) {_THE}(?:1'?s|ones|ettor\w*|einse[nr])\b",
        rf"(?:\b{_TAKE}|^)\W?{_THE}(?:{_NUMBER} )?{_RANK}{_ENDS}",
        rf"\b{_EXTREME}{_ENDS}",
        rf"(?:^|\b{_NUMBER} ){_KEEP}(?: en| einen| a die)?$",
        r"^(?:mid|median)$",
    ),
    "reroll": (
        rf"\b{_REROLL}.*\b(?:{_NUMBER}|{_RANK}|(?:once|if|below|under)\b)",
        rf"\b{_NUMBER} (?:\w+ )?(?:{_REROLL}|neu$)",
        r"\bgwf\b",
    ),
    "explode": (
        rf"(?:^\W?|\b(?:with|med|mit|{_NUMBER}) ){_EXPLODE}{_ENDS}",
        "^ob$",
        rf"\b{_EXPLODE} (?:(?:on|at|på|bei) )?(?:{_NUMBER}|{_DIE}|max)",
    ),
    "count": (
        rf"\b(?:count(?:ing)?|räkna|zähle?) {_THE}(?:{_NUMBER}|{_SUCCESSES})",
        rf"\b{_SUCCESSES} (?:(?:on|at|på|vid|bei|ab) )?{_NUMBER}",
        rf"\b(?:{_NUMBER}|{_SUCCESSES}) zählen",
        r"^(?:successes|framgångar|erfolge|count|sixes|sexor|sechsen|even|odd)$",
        r"^(?:on|på|auf|ab) [0-9]+\+",
    ),
    "bound": (
        rf"^\W?(?:(?:min|max)(?:imum|imal)?\.?|at least|minst|mindestens) (?:of )?{_NUMBER}{_ENDS}",
        rf"\b{_NUMBER} (?:counts? |räknas |zählen |zählt )?(?:as|som|als) {_NUMBER}",
        r"^max(?:ed|imi[sz]ed?)?$",
    ),
    "arithmetic": (
        rf"\b(?:plus|minus|times|divided by|gånger|delat med|geteilt durch) {_NUMBER}",
        rf"^(?:mal|add|subtract) {_NUMBER}",
        r"^(?:bonus|malus|penalty|mod(?:ifier)?):? [0-9]+$",
        r"^(?:hal(?:f|ved?)|doubled?|halvera[dt]?|hälften|dubbel?t|halbiert|verdoppelt)$",
    ),
    "repeat": (
        rf"^(?:twice|{_NUMBER} (?:times|gånger|mal)|(?:zwei|drei|sechs)mal|repeat {_NUMBER})$",
        "^thrice$",
    ),
    "round": (r"\b(?:round(?:ed|ing)? up|ceil|avrunda[dt]? upp(?:åt)?|auf(?:ge)?runde[nt])\W?$",),
    "sort": (r"^(?:sort(?:ed)?|s[ad]|sortera[dt]?|sortier(?:t|en))$",),
    "edge": (
        r"\b(?:eadv|elven accuracy|advant?[ae]?ge[ds]|advatage|disad\w*|fordel)\b",
        "^(?:ea|avd|dadv|advantge|advantag|advanage|advantege|avantage)$",
    ),
    # Other bots' switches, and their names for the rules of whole games.
    "switch": (
        r"^(?:[bcfimpsu]|nr|ns|km|ds|m[mst]|ra|tl|uo|xo|[dls]f|unique|sil|s[rw]|gbs?|ww)(?:$| !)",
        r"^(?:ul|c[sf]|bnw|vtm|cpr|hs[nkh]|mnm|fitd|wng|[cw]od|yze?|dheart|aliens[0-9]+)\b(?!-)",
        r"^(?:with )?(?:bonus|penalty|wild) di(?:c?e)$",
    ),
}
_PATTERNS = {asked: re.compile("|".join(ways)) for asked, ways in _WISHES.items()}
_TARGET = re.compile(
    r"(?:target|tn|diff(?:iculty)?|svårighet|mål|schwierigkeit|vs\.?) ([0-9]{1,3})$"
)
_SYSTEMS = {6: r"alien|(?:alien )?stress [0-9]+", 10: r"wit|rote|botch(?:es)?|hunger [0-9]+"}


def wish_in(comment: str, first: Dice | None, *, alone: bool) -> tuple[str, int] | None:
    """What is asked for, and where. `first` is the roll's first dice, `alone` if they are all."""
    bare = first if alone else None
    if _is_about_fudge(comment, first):
        return "fudge", 0
    for asked, pattern in _PATTERNS.items():
        if found := pattern.search(comment):
            return asked, found.start()
    if bare and bare.sides in _SYSTEMS and re.fullmatch(_SYSTEMS[bare.sides], comment):
        return "switch", 0
    if bare and bare.count > 1 and not bare.keep and comment in {"h", "hi", "l", "lo"}:
        return "keep", 0
    target = _TARGET.match(comment)
    if bare and target and not bare.hits and int(target[1]) <= bare.sides and bare.count > 2:
        return "count", 0
    return None


def _is_about_fudge(comment: str, dice: Dice | None) -> bool:
    """`1d20 fate of the village` is a comment, and so is `4dF fudge`."""
    if dice is None or dice.shape is Shape.FUDGE:
        return False
    stands_in = dice.sides == 3 or (dice.count, dice.sides) == (4, 6)
    return bool(re.match(r"\W?(?:fudge|fate)" if stands_in else r"\W?fudge\b", comment))
