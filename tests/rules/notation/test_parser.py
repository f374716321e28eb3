"""How text is read. Nothing is ever silently read as another roll."""

from dataclasses import replace

import pytest

from rules.notation.parser import parse
from tests.support.checks import refusal

READINGS = {
    "2d6+3": "2d6 + 3",
    "1D20": "1d20",
    "2W6": "2W6",
    "3T6": "3T6",
    "t20": "1t20",
    "2 W 6": "2W6",
    "d%": "1d100",
    "D66": "1d66",
    "4df": "4dF",
    "-d4": "−1d4",
    "( 1d6 + 2 ) * -3/2": "(1d6 + 2) × −3 ÷ 2",
    "4d6k3": "4d6kh3",
    "4d6 K3": "4d6kh3",
    "2d20kh": "2d20kh1",
    "2d20kl+5": "2d20kl1 + 5",
    "4d6dl1": "4d6dl1",
    "4d6dh1": "4d6dh1",
    "4d6d1": "4d6dl1",
    "4d6 d1": "4d6dl1",
    "3d6!": "3d6!",
    "3d6 !!": "3d6!!",
    "3d10e10": "3d10!",
    "3d10 e9": "3d10!>=9",
    "3d10 ie10": "3d10!",
    "3d10e": "3d10!",
    "3d10!>8": "3d10!>=9",
    "3d10!=1": "3d10!=1",
    "1d20 != 20": "1d20!=20",
    "4d6r1": "4d6ro<=1",
    "2d6 r2": "2d6ro<=2",
    "2d6ro2": "2d6ro=2",
    "2d6ro<3": "2d6ro<=2",
    "4d6rr1": "4d6rr=1",
    "4d6 ir2": "4d6rr<=2",
    "6d6>=6": "6d6>=6",
    "6d6 > 4": "6d6>=5",
    "6d6 t6": "6d6>=6",
    "6T6 T6": "6T6>=6",
    "2+6t6t5": "2 + 6t6t>=5",
    "3+d20": "3 + 1d20",
    "3 + d20": "3 + 1d20",
    "3 -d4": "3 − 1d4",
    "6d6+t6": "6d6 + 1t6",
    "6d6!t5": "6d6! >=5",
    "6d6! >=5": "6d6! >=5",
    "3d6!!>=6>=10": "3d6!! >=10",
    "4dF=-1": "4dF=-1",
    "4d6k3r1!": "4d6ro<=1!kh3",
    "4k2": "4k2",
    "4K2+3 dis": "4k2dis + 3",
    "adv": "1d20adv",
    "dis+5": "1d20dis + 5",
    "1d20 adv + 5": "1d20adv + 5",
    "1W20+5 Vorteil": "1W20adv + 5",
    "1T20 nackdel": "1T20dis",
    "1d20+1d4 adv": "1d20adv + 1d4",
    "1d20+1d4adv": "1d20 + 1d4adv",
    "6#4d6k3": "6#4d6kh3",
    "2 # adv": "2#1d20adv",
    "2+3": "2 + 3",
    # As in Avrae, Dice Maiden, rollem and Roll20.
    "3d6<=10": "3d6 <= 10",
    "2d6>=7": "2d6 >= 7",
    "2d6!>=8": "2d6! >= 8",
    "4d6k3 > 14": "4d6kh3 >= 15",
    "1d20+5>=15": "1d20 + 5 >= 15",
    "5+1d20>=15 adv": "5 + 1d20adv >= 15",
    "1d20+1d4>=3": "1d20 + 1d4 >= 3",
    "(2d6)==5": "(2d6) = 5",
    "4k2>=15": "4k2 >= 15",
    "6d6>=5+2d6>=5": "6d6>=5 + 2d6>=5",
    "6d6>=5+1": "6d6>=5 + 1",
    "2+6d6t5": "2 + 6d6t>=5",
    "2*(6d6>=5)": "2 × (6d6t>=5)",
    "1d20+5; 1d8+3": "1d20 + 5; 1d8 + 3",
    "d20;3 2d6;adv": "1d20; 3#2d6; 1d20adv",
    "6 4d6 k3": "6#4d6kh3",
    "3 d20+3": "3d20 + 3",
    "3d6 [fire] + 1d4 [cold]": "3d6 + 1d4",
    "1d20+5[STR]": "1d20 + 5",
    "5d10>=7f1": "5d10>=7f<=1",
    "4d10 f1 t8": "4d10>=8f<=1",
    "6d10 tl6": "6d10<=6",
    "4d6 rg5": "4d6ro>=5",
    "4d6 irg6": "4d6rr>=6",
    "8d6mi2": "8d6mi2",
    "8d6ma5 min2": "8d6mi2ma5",
    "3d6dh1dl1": "3d6dh1dl1",
    "4d6-L": "4d6dl1",
    "2d20 - H + 1": "2d20dh1 + 1",
    "4d6pl1": "4d6dl1",
    "8d6sd": "8d6sd",
    "/r 1d20+5": "1d20 + 5",
    "[[1d20+5]]": "1d20 + 5",
    # As phones and other keyboards write them.
    "２Ｄ６＋３": "2d6 + 3",
    "٢d٦": "2d6",
    "2d6\u00a0–\u202f1": "2d6 − 1",
    "2d6—1": "2d6 − 1",
    "2d6×2÷3": "2d6 × 2 ÷ 3",
    "6d6≥5": "6d6>=5",
    "3d6‼": "3d6!!",
    " 2d6+3. ": "2d6 + 3",
}


@pytest.mark.parametrize(("typed", "echo"), READINGS.items())
def test_what_players_type_is_read_as_they_mean_it(typed, echo):
    formula = parse(typed)
    assert (str(formula), formula.comment) == (echo, "")
    assert parse(echo) == replace(formula, tags=())


@pytest.mark.parametrize(
    "comment",
    [
        *["Fire damage", "kill it", "dlrow", "evade", "e poi", "run", "T-rex", "disarm", "advance"],
        *[
            "to hit AC 15",
            "DC15",
            "(sneak attack)",
            "[fire]",
            "[hit] - sword",
            "🔥",
            "İyi şans",
            "döda",
            "räddning",
            "d'Arc",
        ],
        *[
            "keep watch",
            "keep one eye open",
            "drop the sword",
            "take the high ground",
            "do my best",
            "best guess",
        ],
        *["exploding barrel", "explosion", "reroll", "max hp", "half on save", "take 10", "min"],
        *["climb the highest tower", "behåll lugnet", "Ruhe behalten", "low blow", "DC 15", "wit"],
    ],
)
@pytest.mark.parametrize("between", [" ", " # ", "#", " ! ", ", ", ": "])
def test_a_comment_is_kept_as_typed_and_changes_nothing(between, comment):
    formula = parse(f"4d6{between}{comment}")
    assert (str(formula), formula.comment) == ("4d6", comment)


@pytest.mark.parametrize(
    "typed",
    ["4dF fudge", "1d20 fate of the town", "2d6 crit", "1d20 vs 15", "1d20 round up the cows"],
)
def test_a_word_that_asks_nothing_of_these_dice_is_a_comment(typed):
    assert parse(typed).comment == typed.partition(" ")[2]


def test_a_marked_comment_may_hold_anything():
    formula = parse("4d6 # k3 + 2d6 adv")
    assert (str(formula), formula.comment) == ("4d6", "k3 + 2d6 adv")


@pytest.mark.parametrize(
    ("typed", "comments"),
    [
        ("(Attack) 1d20+5", ["Attack"]),
        ("Attack: 1d20+5 with the axe", ["Attack: with the axe"]),
        ("1d20 hit; (Axe) 1d8 ! cut", ["hit", "Axe: cut"]),
        ("1d20; then run", ["then run"]),
        ("1d20 # hit; 1d8 later", ["hit; 1d8 later"]),
        ("1d20 # hit; 1d8 # cut", ["hit", "cut"]),
    ],
)
def test_each_roll_has_its_own_label_and_comment(typed, comments):
    formula = parse(typed)
    assert [each.comment for each in (formula, *formula.more)] == comments


FAULTS = {
    "expected": ["^", "^hello", "2d6+^", "2d6 - ^fire", "2d6*^*2", "7/^/2", "^k2", "(^)", "3#^"],
    "unreadable": [
        *["1d6*1^.5", "1d6*1^,5", "2d6^x3", "2d6^)", "d6^²", "2^d", "2d6^fire"],
        *["4k2^!", "2d6^(3)", "d%^%", "4d6^r"],
    ],
    "or-comment": [
        *["2d6 ^3", "8d6 ^d4", "1d20 ^1d4", "6d6+3 ^t6", "4d6+2 ^k3", "4d6 ^k 3"],
        *["2d6 ^x 2", "4d6 ^kh fire", "4k2 ^t15"],
        *["1d8 slashing ^+ 2d6", "1d20[^adv]+3", "1d20 sneak ^adv", "1d20 with ^advantage"],
        *[
            "1d20, ^2d6",
            "1d4#^2d6",
            "2d6 ^: 2",
            "2d6 ^· 2",
            "4d6 ! ^k3",
            "3d6 ^ie fire",
            "2d6 ^(+3)",
            "1d20 and ^W6",
        ],
    ],
    "zero": ["^0d6", "1d^0", "d^00", "^0#d6"],
    "keeps-none": ["4d6^k0", "4d6^dl4", "d6^d6", "2d6dh1^dl1"],
    "endless": ["1d1^!", "1d1^!!", "d6^e1", "d6^rr<7"],
    "no-such-face": ["2d6^t7", "3d6 ^tl10", "d6^e10", "d6^ro7", "d6^mi7", "3d6^>=7f1"],
    "in-words": [
        *[
            "4d6 ^drop lowest",
            "4d6 ^behåll 3",
            "4d6 ^reroll 1s",
            "1d20+5 ^eadv",
            "4d6 ^keep 3",
            "4d6^k>3",
            "4d6 ^ignore 1s",
            "2d6 treat ^1s as 2",
            "6d6 ^successes 5+",
        ],
        *[
            "4d6, ^drop the lowest one",
            "2d20 ^take higher",
            "4d6 ^best three",
            "4d6 stats ^drop low",
        ],
        *["4d6 ^stryk lägsta", "4d6 ^ta bort den lägsta", "4W6 ^niedrigsten streichen"],
        *["4W6 ^die besten 3", "2d6 ^slå om ettor", "2W6 ^Einsen neu würfeln", "3d6 ^exploding"],
        *["3d6 ^explode on 6", "3T6 ^exploderande", "6d6 ^count sixes", "6T6 ^räkna sexor"],
        *["6d10 ^difficulty 7", "2d6 ^min 2", "8d6 ^halved", "2d6 fire ^plus 3", "d20 ^twice"],
        *["2d20 ^H", "2d20 ^lo", "3T6+2 ^Ob", "d20 ^bonus 2", "d20 ^avd", "5T6 ^sexor"],
        *["6d10 t7 ^ds", "5d10 ^vtm", "4d10 ^wod", "4d6 ^wng soak", "2d6 ^hsn damage", "3d6 ^sil"],
        *[
            "4d3 ^fudge",
            "4d3+2 ^Fudge climb",
            "4W6 ^Fate-Würfel",
            "1d6 ^fudge",
            "4T3 ^fatetärningar",
        ],
        *["2d6/2 ^round up", "2W6/2 Feuer, ^aufgerundet", "2T6/2 ^avrunda uppåt", "4d6 ^sorted"],
        *["6d6 ^on 5+", "6d10 ^vs 7", "5d10 ^hunger 2", "5d10 t7 ^botch", "1d100 ^bonus die"],
        *["1d10 ^cpr", "4d6 ^alien", "4d10 t8 f1 ^c", "6d10 ^f1", "(^keep 3) 4d6", "4d6 ^(top 3)"],
    ],
    "signed-die": [
        "^+d20+5",
        "^-d20",
        "^+d%",
        "d6; ^+d20",
        "3 ^+d20",
        "3 ^-W20+5",
        "2 ^+d%",
        "(^+d20)",
    ],
    "each-die": ["4d6^++2"],
    "goal-last": ["3d6^<=10+2", "(1d20+1d4^>=3)"],
    "not-equal": ["2d6^!=7", "1d20^!==20", "1d20+5 ^!= 20", "1d20+1d4^!=15", "d6^≠3", "4k2^<>9"],
    "too-many-rolls": ["d6;" * 10 + "^d6"],
    "twice": ["4d6k3^k2", "4d6r1^r2", "d6!^e5", "d20adv ^dis"],
    "not-plain": ["4dF^!", "d66^r11"],
    "whose-edge": ["1d8+1d6 ^adv", "1d20+1d20 ^dis", "2+3 ^adv"],
    "pool-size": ["^31k2", "4k^0", "^0k1"],
    "unclosed": ["(1d6+2^", "(1d6 ^fire)"],
    "number-too-large": ["1d^1000001", "d6+^1000001", "4d6k^9999999"],
    "too-many": ["^9999999d6", "^1001d6", "500d6;^501d6", "11#^100d6", "^501d66", "501d6 ^adv"],
    "too-many-parts": ["201#^d6", "101#d6+^1"],
    "too-deep": ["(" * 20 + "^(d6)"],
}


@pytest.mark.parametrize(
    ("code", "marked"), [(code, marked) for code, each in FAULTS.items() for marked in each]
)
def test_a_fault_is_refused_at_its_place(code, marked):
    before, after = marked.split("^")
    with refusal(f"dice-{code}") as caught:
        parse(before + after)
    assert (caught.value.details["before"], caught.value.details["after"]) == (before, after)


def test_a_place_in_a_long_roll_has_only_its_surroundings():
    with refusal("dice-expected") as caught:
        parse("d6+" * 40 + "?" * 100)
    assert caught.value.details == {"before": "…" + "d6+" * 10, "after": "?" * 30 + "…"}


def test_a_lone_number_is_not_taken_for_a_die_or_a_result():
    with refusal("dice-only-a-number"):
        parse("20")


def test_the_limits_themselves_are_allowed():
    assert parse("(" * 20 + "1000d1000000" + ")" * 20).groups[0].count == 1000
    assert parse("200#5d6").repeats == 200
    assert len(parse("d6 " + "a" * 297).comment) == 297
    with refusal("dice-too-long"):
        parse("d6 " + "a" * 298)


@pytest.mark.parametrize(("typed", "read"), [("2d6 e", "2d6!"), ("2d6 kl", "2d6kl1")])
def test_a_modifier_with_no_number_counts_before_dice_maidens_comment(typed, read):
    formula = parse(f"{typed} ! fire")
    assert (str(formula), formula.comment) == (read, "fire")
