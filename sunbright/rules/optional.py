"""The optional rules, as a player is told them."""

from sunbright.rules.journey import Option

EXPLAINED: dict[Option, str] = {
    "wear": "Wear: passing with a thing costs one step if you missed by 1 to 3, and two steps if by more.",
    "knack": "Knack: once a journey, after a roll, turn one die to its opposite face.",
    "hearsay": "Hearsay: write a rumour on one Passage. Your first roll there is 3d6, keeping the best two.",
    "fellow-traveller": "Fellow Traveller: your first failed doubles are a meeting, and you are led through.",
    "landmark": "Landmark: on a tie, name a landmark and mend one thing a step.",
    "three-notes": "Three Notes: when a setback makes a Passage's third note, you know the land and pass."
    " Up to two distant notes put there earlier count.",
}
