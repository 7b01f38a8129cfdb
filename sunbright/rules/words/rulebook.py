"""The English of an expedition's rules. `pages.expedition.rulebook` says when each is printed."""

from sunbright.rules.words.records import Section

SECTIONS: dict[str, Section] = {
    "An expedition's rules": {
        "rule-title": "A day on the road",
        "rule-ground": "Ground",
        "rule-march-costs": "Points to March a leg",
        "rule-press-needs": "A Press needs",
        "rule-opening": (
            "Start on Passage I, and cross the last before your days run out. A *Passage* is the road "
            "from one die to the next, and each open mark on it is a *leg.* Take a pencil, some d6s, a d8"
            " and a d20, and pack as the log says."
        ),
        "rule-dawn": "Dawn",
        "rule-sky": "Roll a d6, and circle today’s sky in the log.",
        "rule-mild": "*1–3 Mild.*",
        "rule-rain": "*4–5 Rain.* All ground is harsh today, Crossings too.",
        "rule-fog": "*6 Icy fog.* You may stray, and there is no water.",
        "rule-slots": (
            "Drop what you like, count your slots, and read today’s column in the log’s pack table. If "
            "you lingered, do step 3 before you travel."
        ),
        "rule-travel": "Travel",
        "rule-pace": ("Circle one pace for the day, or rest. Shade each leg gained on the map."),
        "rule-march": (
            "*March:* slow and safe. Buy whole legs with the day’s points, ticking them off. Spend "
            "{gentle} or fewer, or never leave camp, and tomorrow has 1 more."
        ),
        "rule-press": (
            "*Press:* fast and risky. Roll the day’s dice and add them up. What the ground needs, or "
            "more, gains a leg; less is an *Encounter.* Either way, set one die aside, then roll again or"
            " stop."
        ),
        "rule-forage": (
            "With a slot free, a roll may *forage* instead: {forage}+ finds a Supply, and no leg."
        ),
        "rule-forage-dry": "Not in dry land.",
        "rule-forced": (
            "Down to one die, stop, or try one *Forced March:* {forced}d6 for a leg or an Encounter, and"
            " tomorrow’s Saves have Disadvantage."
        ),
        "rule-delve": (
            "*Delve,* from the start of a Passage with a cave, takes the torches in the pack table. Burn "
            "each, rolling {turns}d6: every 1 is an *Encounter.* Then check *Search* to find d6 × {hoard}"
            " coins. Gain all its legs and its Crossing, and camp."
        ),
        "rule-delve-mount": "A mount is lost.",
        "rule-cross": "Cross",
        "rule-crossing": (
            "After a Passage’s last leg comes its *Crossing:* *2d6* against its ringed number."
        ),
        "rule-over": ("*Equal or over:* you pass. Write of something that you sense far off: a *far note.*"),
        "rule-over-later": "You may put it on a later Passage.",
        "rule-under": (
            "*Under:* note the trouble by the Passage’s question. Then *wear* a thing in the ledger "
            "(sound to worn, or worn to gone) and pass, or *linger:* camp here."
        ),
        "rule-under-harsh": "On harsh ground only a sound thing will do, and it is gone at once.",
        "rule-third-note": "Your *third* trouble on one Passage lets you pass free.",
        "rule-third-note-far": "Up to two far notes put on it count as troubles.",
        "rule-onward": "Once past, travel on with whatever the day has left.",
        "rule-camp": "Camp",
        "rule-eat": "Write up the day, and cross off a *Supply.* With none, lose 1 Might.",
        "rule-eat-mount": "A mount eats one after you, or leaves.",
        "rule-overload": "Drop whatever takes you past the pack table’s last column.",
        "rule-thirst": (
            "Most days have water. No Supply and no water is a *dry night:* shade a drop, and lose half the"
            " Might left, rounding the loss down. Any other night clears the drops."
        ),
        "rule-thirst-dry-land": "Dry land has no water.",
        "rule-thirst-delve": "A Delve finds no water.",
        "rule-encounters": "Encounters",
        "rule-encounter": (
            "Roll a d6, and tell it in the log. A *check* is a d6 that must show one of the faces that "
            "the log gives for it."
        ),
        "rule-hazard": (
            "*1–2 Hazard.* Check *Notice* to avoid it. If you fail, wear a thing one step, or make a "
            "Might Save and lose d6 Might if that fails."
        ),
        "rule-enemy": (
            "*3–5 Enemy.* Check its *Surprise:* if that comes up, lose d6 Might. If not, check *Hide* or"
            " *Sneak.* A failed Hide costs d6, a failed Sneak d6 + 1."
        ),
        "rule-sneak-leg": "A good Sneak gains the leg that you rolled for.",
        "rule-forager": "A forager can only Hide.",
        "rule-sneak-cave": "In a cave, a good Sneak wins one more Search.",
        "rule-protection": "Take *Protection* off what an enemy costs you.",
        "rule-stranger": ("*6 Stranger.* Buy up to {for_sale} Supplies, at a coin each, if they fit."),
        "rule-saves": "Straying and Saves",
        "rule-stray-fog": (
            "In fog, or with no wayfinder, each leg that you would gain needs a *Focus Save.*"
        ),
        "rule-stray-both": "With both, it has Disadvantage.",
        "rule-stray-lost": "With no wayfinder, each leg that you would gain needs a *Focus Save.*",
        "rule-stray": (
            "If you fail, roll a d8: {strays}. Unless the log says that the Passage bears that way, the "
            "leg is lost, and what you paid for it."
        ),
        "rule-stray-cave": "No one strays in a cave.",
        "rule-save": (
            "A *Save* is a d20, at or under the score as it now stands. 1 always passes, and 20 fails."
        ),
        "rule-disadvantage": "With *Disadvantage,* roll twice and keep the higher.",
        "rule-end": "The end",
        "rule-arrive": (
            "*Arrive* by passing the last Crossing, with no camp. *Turn back* at any dawn; after the last"
            " day’s camp you must."
        ),
        "rule-home": ("Home is one camp for each Passage that you have passed, with no rolls."),
        "rule-die-thirst": "*Die* at Might 0, or on the third drop.",
        "rule-die": "*Die* at Might 0.",
    },
    "The worked day": {
        "example": "A worked day",
        "example-start": (
            "Wren has Might {might} and {supplies} Supplies, and is {legs} legs from a Crossing."
        ),
        "example-mild": "The day is mild.",
        "example-march": "She Marches, with {allowance} points.",
        "example-press": "She Presses.",
        "example-marched": "A leg costs {points}, which leaves {left}.",
        "example-gained": "Her {dice} dice make {total}, needing {target}: a leg.",
        "example-missed": "Her {dice} dice make {total}: an Encounter.",
        "example-enemy": "It is an enemy.",
        "example-checks": "On a {surprise} it fails to Surprise her; on a {hide} she fails to Hide.",
        "example-might": "She rolls a {lost}, and has Might {left}.",
        "example-crossing": "She rolls {total} against a ring of {difficulty}, and notes the trouble.",
        "example-thing": "rope",
        "example-worn": "Her {thing} sees her through, and is now {wear}.",
        "example-supplies": "She writes, and eats: {left} Supplies are left.",
    },
}
