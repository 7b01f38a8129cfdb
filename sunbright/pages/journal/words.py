"""Every fixed word that the journal prints. The steps of play are in each rule set's record."""

WORDS = {
    "errand": "ERRAND",
    "opening": "TO BEGIN",
    "steps": "TO PLAY",
    "options": "OPTIONS",
    "under": "UNDER {difficulty}",
    "again": "IF AGAIN",
    "later": "AGAIN",
    "spend": "AT A COST",
    "over": "{difficulty} OR MORE",
    "closing": "At {place}",
    "end": "At the end",
    "continued": "continued",
    "in_notes": "see notes",
    "on_map": "written on the map",
    # For a journey that was dealt no questions.
    "trouble": "Note the trouble.",
    "afar": "Note something far off.",
    # In place of a question that cannot be asked.
    "any_trouble": "What goes wrong?",
    "any_again": "What makes it worse?",
    "any_afar": "What do you sense from afar?",
}
