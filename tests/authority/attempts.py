"""Every command and control, each aimed at something in the world, and whose it is to use.

`who` may do it, and is seen to succeed, so that nobody else's refusal is for a wrong option.
"""

from dataclasses import dataclass, field, replace

from tests.authority.world import upload

GM = ("gm",)
ALICE = ("alice", "gm")
HER_HAND = ("alice", "alice by DM")
HER_ACTOR = (*ALICE, "alice by DM")
MEMBERS = ("bob", "alice", "gm", "stranger")
ANYONE = (*MEMBERS, "foreigner", "alice by DM", "bob by DM", "gm by DM", "foreigner by DM")


@dataclass(frozen=True)
class Attempt:
    """A command and its options, or a control's tag and the fields of its id."""

    name: str
    who: tuple[str, ...]
    options: dict = field(default_factory=dict)
    parts: tuple | None = None
    values: list[str] | None = None
    form: dict[str, str] | None = None
    from_command: bool = False  # A form that no message's button opened.
    room: str = "table"
    # Others' rows that those allowed may change, by table and id.
    shares: tuple[tuple[str, int], ...] = ()
    # By the rules it shows cards, dice or a state that depend on a secret.
    reveals: bool = False

    def __str__(self):
        return self.custom_id if self.is_control else f"/{self.name} {self.options}"

    @property
    def is_control(self):
        return self.parts is not None

    @property
    def custom_id(self):
        return ":".join(map(str, [self.name, *self.parts]))


def command(who, name, /, **options):
    return Attempt(name, who, options)


def control(who, tag, *parts, **more):
    return Attempt(tag, who, parts=parts, **more)


def on_a_sheet(name, /, **options):
    """A player's own, and the same for an NPC."""
    yield command(ALICE, name, character="Astrid", **options)
    secret = {k: v.replace("Own", "Zq") if isinstance(v, str) else v for k, v in options.items()}
    yield command(GM, name, character="Troll", **secret)


def sheets(world):
    ids = world.ids
    yield command(MEMBERS, "sheet create", name="Newcomer")
    yield command(GM, "sheet create", name="Newcomer", npc=True)
    yield command(MEMBERS, "sheet show", character="Astrid")
    yield command(GM, "sheet show", character="Troll")
    yield command((), "sheet show", character="qlurker")
    yield command(MEMBERS, "sheet list")
    yield from on_a_sheet("sheet use")
    yield from on_a_sheet("sheet rename", name="Renamed")
    yield from on_a_sheet("sheet export")
    yield from on_a_sheet("sheet delete")
    yield command(ALICE, "sheet give", character="Astrid", user=world.carol.member)
    yield command(GM, "sheet give", character="Ghoul", user=world.carol.member)
    yield command(MEMBERS, "party")
    yield command(GM, "party", npcs=True)
    yield control(MEMBERS, "sheet-name", form={"name": "Newcomer"})
    yield control(ANYONE, "sheet-new")
    yield control(MEMBERS, "sheet-list", 0)
    yield control(MEMBERS, "party", 0, 0)
    yield control(GM, "party", 0, 1)
    for tag, *page in ("sheet-open",), ("sheet-page", 0):
        yield control(MEMBERS, tag, ids["Astrid"], *page)
        yield control(GM, tag, ids["Troll"], *page)
    yield control(MEMBERS, "sheet-share", ids["Astrid"])
    yield control((), "sheet-share", ids["Troll"])
    # Counting through the ids must not list the NPCs that the GM has prepared.
    yield control(GM, "sheet-open", ids["Zqlurker"])
    yield control(GM, "d10-edit", ids["Zqlurker"])
    yield command(MEMBERS, "sheet import", file=upload({"format": 1, "name": "Astrid"}))
    yield command(GM, "sheet import", file=upload({"format": 1, "name": "Imp", "npc": True}))
    for answer in "replace", "keep-both", "cancel":
        yield control(("alice",), "sheet-import", ids["import"], answer)
    yield control(("bob",), "sheet-import", ids["bob's import"], "cancel")
    yield control((), "sheet-import", ids["bob's import"], "replace")


def table(world):
    yield command(MEMBERS, "help")
    yield control(ANYONE, "help", values=["vaesen"])
    yield command(GM, "table gm", user=world.carol.member)
    yield command(GM, "table settings", pictures=True)
    yield control(GM, "gm-reset")
    yield command(GM, "session start")
    yield command(GM, "session end")


def log(world):
    ids = world.ids
    yield command(MEMBERS, "log show")
    for name in "Troll", "Sigrid", "Blenda", "Hero hidden":
        yield command(MEMBERS, "log show", character=name)
    for format in "markdown", "json", "csv":
        yield command(MEMBERS, "log export", format=format)
    yield command(MEMBERS, "stats")
    yield command(ALICE, "undo", character="Lucky")
    yield command(GM, "undo", character="Ghoul")
    yield command(GM, "undo", character="Dying")
    yield command(ALICE, "undo", character="Buried")
    yield command(GM, "undo", character="Zqslain")
    yield command((), "undo", character="Troll")
    yield control(MEMBERS, "log-page", 1, "", "", 0)
    yield control(MEMBERS, "log-page", "", ids["Zqlurker"], "", "")
    yield control(MEMBERS, "log-session", values=["1"])
    yield control(MEMBERS, "log-export", 1, "json", "")
    yield control(MEMBERS, "stats-page", "", 0)


def dice(world):
    yield command(ANYONE, "dice", expression="2d6")
    yield from on_a_sheet("dice", expression="2d6")
    yield from on_a_sheet("macro save", name="Hit", expression="d20")
    yield from on_a_sheet("macro run", name="Ownmacro", private=True)
    yield from on_a_sheet("macro delete", name="Ownmacro")
    yield control(ALICE, "macro-run", world.ids["Astrid"], values=["Ownmacro"])
    yield control(GM, "macro-run", world.ids["Troll"], values=["Bite"])
    yield command(MEMBERS, "odds vaesen", dice=3)
    yield command(MEMBERS, "odds d10", dice=3, keep=2)


def privacy(world):
    now = int(world.stage.env.now().timestamp())
    for name in "show", "export", "forget":
        yield command(ANYONE, f"privacy {name}")
    yield control(ANYONE, "privacy-export")
    yield control(ANYONE, "privacy-ask")
    yield control(ANYONE, "privacy-keep")
    yield control(HER_HAND, "privacy-forget", world.alice.id, world.stage.server.id, now)


def vaesen(world):
    ids, force = world.ids, {"skill": "force"}
    yield from on_a_sheet("roll", skill="stealth", item="Ownlamp")
    yield from on_a_sheet("oppose", **force, opponent="2")
    yield from on_a_sheet("condition take", condition="exhausted")
    yield from on_a_sheet("condition heal", condition="angry")
    yield from on_a_sheet("vaesen set", values="logic 3")
    yield from on_a_sheet("vaesen item", name="Ownlamp", remove=True)
    yield from on_a_sheet("vaesen care", patient="Dying")
    # Whether someone is Broken is plain to see in the story, so the refusal may say it.
    yield replace(command((), "vaesen care", patient="Troll"), reveals=True)
    yield command(MEMBERS, "pool", dice=2)
    yield command(ALICE, "push", character="Astrid")
    yield command(ALICE, "push", character="Sigrid")
    yield command((), "push", character="Blenda")
    yield replace(command(MEMBERS, "oppose", **force, opponent="Troll"), reveals=True)
    yield command(MEMBERS, "oppose", **force, opponent="Astrid")
    yield command(GM, "oppose", **force, opponent="Troll", character="Astrid", against_bonus=-1)
    for name in "Astrid", "Troll":
        yield command(GM, "gm condition", character=name, condition="exhausted")
        yield command(GM, "gm heal", character=name)
        yield command(GM, "gm broken", character=name, kind="physical")
    yield command(GM, "gm call", **force)
    yield command(GM, "gm injuries", file=("a.csv", b"physical,11-66,Limp"))
    yield control(GM, "v-stand-ins")

    for roll in ids["open"], ids["secret"]:
        yield control(ALICE, "v-push", roll, "exhausted")
        yield control(ALICE, "v-advantage", roll, 1)
        yield control(ALICE, "v-stand", roll)
        yield control(ALICE, "v-show", roll)
        yield control(GM, "v-out", roll, "consequence")
    yield control(ALICE, "v-push", ids["pool"], "")
    yield control((), "v-push", ids["blind"], "exhausted")
    yield control(ALICE, "v-view", ids["secret"])
    for roll in ids["blind"], ids["npc roll"], ids["opposing"]:
        yield control(GM, "v-view", roll)
        yield control(GM, "v-show", roll)
    yield control(ALICE, "v-pay", ids["debt"], "danger", "exhausted")
    yield control(GM, "v-extra-heal", ids["lucky"], values=["angry"])
    yield control(ALICE, "v-give", ids["lucky"], 0)
    yield control(ALICE, "v-give", ids["lucky"], 0, values=[str(ids["unlucky"])])
    for who, character in (ALICE, ids["Astrid"]), (GM, ids["Troll"]):
        yield control(who, "v-sheet-roll", character, values=["stealth"])
        yield control(who, "v-sheet-tick", character, "exhausted", 1)
        yield control(who, "v-sheet-edit", character)
        yield control(who, "v-sheet-set", character, form={"logic": "logic 4"})
    yield control(ALICE, "v-draft-items", ids["draft"], values=["Ownlamp"])
    yield control(ALICE, "v-draft-roll", ids["draft"], 0)
    for room, who, call in ("table", MEMBERS, ids["call"]), ("hidden", ALICE, ids["hidden call"]):
        joined = {"shares": (("records", call),), "room": room}
        yield control(who, "v-call-roll", call, 0, **joined)
        yield control(who, "v-call-help", call, **joined)
    yield control(GM, "v-call-refuse", ids["call"], values=[str(ids["Rival hidden"])])
    yield control(GM, "v-call-close", ids["call"])
    yield control(ALICE, "v-oppose-roll", ids["challenge"], 0)
    yield control(ALICE, "v-oppose-skill", ids["challenge"], values=["agility"])
    yield control(ALICE, "v-oppose-cancel", ids["challenge"])


def d10(world):
    ids = world.ids
    yield from on_a_sheet("d10 roll", skill="Axe", using="Ownstunt")
    yield from on_a_sheet("d10 attack", skill="Axe")
    yield from on_a_sheet("d10 set")
    yield from on_a_sheet("d10 set", values="Wits 2")
    yield from on_a_sheet("d10 attribute", name="Wits", value=2)
    yield from on_a_sheet("d10 skill", name="Bow", value=2, attribute="Ownmight")
    for kind in "stunt", "aspect", "status":
        yield from on_a_sheet(f"d10 {kind}", name="Bold")
    yield from on_a_sheet("d10 remove", name="Ownstunt")
    yield from on_a_sheet("d10 help", ally="Birger")
    yield from on_a_sheet("d10 life", maximum=20)
    yield from on_a_sheet("d10 damage", amount=1)
    yield from on_a_sheet("d10 fall", metres=3)
    yield from on_a_sheet("d10 rest")
    for ally in "Astrid", "Troll":
        yield replace(command(MEMBERS, "d10 help", ally=ally), shares=(("characters", ids[ally]),))
    yield command(MEMBERS, "d10 pool", dice=3, keep=2)
    yield command(ALICE, "d10 stabilise", character="Dying")
    yield command(GM, "d10 boost", character="Astrid")
    yield command(GM, "d10 time", minutes=1)
    yield command(GM, "d10 state", state="dead", character="Dying")
    for who, character in (ALICE, ids["Astrid"]), (GM, ids["Troll"]):
        yield control(who, "d10-roll", character, 0, "", values=["Axe"])
        yield control(who, "d10-skills", character)
        yield control(who, "d10-edit", character)
        yield control(who, "d10-submit", character, 0, form={"attributes": "Wits 2"})
    yield control(GM, "d10-reward", ids["d10 roll"])
    yield control(GM, "d10-reward", ids["npc d10 roll"])
    yield control(ALICE, "d10-stabilise", ids["Dying"])
    yield control(GM, "d10-minute", ids["Dying"], -1)


def tarot(world):
    ids = world.ids
    yield from on_a_sheet("tarot skill", name="Chess", value=1)
    yield from on_a_sheet("tarot remove", skill="Ownguile")
    yield from on_a_sheet("tarot equip", weapon=1)
    for drawing in (
        *on_a_sheet("tarot test", skill="Ownguile"),
        *on_a_sheet("tarot oppose", opponent="Birger", skill="Ownguile"),
        command(MEMBERS, "tarot oppose", opponent="Troll"),
        command(GM, "tarot oppose", opponent="Troll", against="Zqguile", character="Astrid"),
        control(ALICE, "tarot-test", ids["Astrid"], values=["Ownguile"]),
        control(GM, "tarot-test", ids["Troll"], values=["Zqguile"]),
    ):
        yield replace(drawing, reveals=True)


def conflicts(world):
    ids, server = world.ids, world.stage.server.id
    fight, fencer = (server, ids["fight"]), ids["Fencer"]
    seated = ("bob", "alice", "gm", "alice by DM", "bob by DM", "gm by DM")
    yield command(seated, "conflict hand")
    yield command(MEMBERS, "conflict status")
    yield command(ALICE, "conflict concede", but="I keep it", character="Fencer")
    yield command(GM, "conflict concede", but="I keep it", character="Troll")
    yield replace(command(GM, "conflict force"), reveals=True)
    yield command(GM, "conflict damage", character="Fencer", boxes=1)
    yield command(GM, "conflict remove", character="Fencer")
    yield command(GM, "conflict end")
    yield control(seated, "tarot-hand", server, world.stage.channel.id)
    yield control(HER_HAND, "tarot-actor", *fight, values=[str(fencer)])
    yield control(HER_HAND, "tarot-pick", *fight, fencer, 1, "test", values=["cups-2"])
    yield control(HER_HAND, "tarot-maneuver", *fight, fencer, 1, "defensive")
    yield control(HER_HAND, "tarot-lock", *fight, fencer, 1, ids["revision"])
    yield control(HER_HAND, "tarot-lock", *fight, fencer, 1, 0)
    yield control(HER_ACTOR, "tarot-concede", *fight, fencer)
    yield control(HER_ACTOR, "tarot-conceding", *fight, fencer, form={"but": "I keep it"})

    start = command(ALICE, "conflict start", intent="Win", character="Astrid")
    yield replace(start, room="quiet")
    for room in "gathering", "hidden":
        here, hero = (server, ids[room]), ids[f"Hero {room}"]
        entry = {"intent": "Win", "character": "Astrid"}
        for attempt in (
            command(ALICE, "conflict join", **entry),
            command(ALICE, "conflict leave", character=f"Hero {room}"),
            replace(command(ALICE, "conflict begin"), reveals=True),
            control(
                HER_ACTOR if room == "hidden" else (*MEMBERS, "alice by DM"), "tarot-join", *here
            ),
            control(HER_ACTOR, "tarot-joining", *here, form=entry),
            control(HER_ACTOR, "tarot-begin", *here, reveals=True),
            control(HER_ACTOR, "tarot-cancel", *here),
            control(HER_ACTOR, "tarot-leave", *here, hero),
            control(HER_ACTOR, "tarot-leave", *here, ""),
        ):
            if attempt.is_control or room != "hidden":
                yield replace(attempt, room=room)
    yield control(
        GM,
        "tarot-joining",
        server,
        ids["hidden"],
        form={"intent": "Spy", "character": "Bodil"},
        room="hidden",
    )

    here, hero = (server, ids["decided"]), ids["Hero decided"]
    for attempt in (
        command(ALICE, "conflict raise", intent="More", character="Hero decided"),
        control(HER_ACTOR, "tarot-accept", *here),
        control(HER_ACTOR, "tarot-raise", *here, ""),
        control(HER_ACTOR, "tarot-raise", *here, hero),
        control(HER_ACTOR, "tarot-raising", *here, hero, form={"intent": "More"}),
    ):
        yield replace(attempt, room="decided")
    yield control(HER_ACTOR, "tarot-resume", server, ids["paused"], 1, room="paused")


def everything(world):
    areas = sheets, table, log, dice, privacy, vaesen, d10, tarot, conflicts
    return [attempt for area in areas for attempt in area(world)]
