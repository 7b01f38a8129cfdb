"""The English of a zine's own pages, of the atlas, and of a campaign's book."""

from sunbright.rules.words.records import Section

SECTIONS: dict[str, Section] = {
    "A zine's covers and contents": {
        "cover": "Cover",
        "back-cover": "Back cover",
        "contents": "Contents",
        "how-to-play": "How to play",
        "to-prompts": "Short of words? Roll on the tables that follow the maps.",
        "to-prompts-inside": "Short of words? Roll on this zine’s tables.",
        "also-in-play": "Also in play",
        "to-fold": "To fold",
        "credits": "Credits",
        "credits-games": (
            "Sunbright is an unofficial implementation of {dynamo}, with travel rules from {rove} and"
            " {valor}. Set in Alegreya and Caveat."
        ),
        "make-it-again": "Make it again",
        "zine-seed": "This zine’s seed is {seed}.",
        "make-it-again-how": (
            "The seed or code at a map’s foot makes that map. The PDF’s keywords say how to make the "
            "whole zine."
        ),
        "to-fold-1": "Crease it in eight",
        "to-fold-2": "Halve it, and cut to the crease",
        "to-fold-3": "Fold it the long way, and push",
        "to-fold-4": "Close it, with the cover out",
    },
    "Pages that fill a zine out": {
        "odds": "The odds",
        "odds-how": (
            "Two dice can fall in 36 ways. For each ringed number, the bar shows how many of them get you"
            " through. Beside it is your chance of being through within one, two or three rolls."
        ),
        "odds-rolls-1": "ONE ROLL",
        "odds-rolls-2": "TWO",
        "odds-rolls-3": "THREE",
        "own-road": "Your own road",
        "own-road-how": (
            "Roll a die, add one, and drop that many dice into the frame. Nudge them apart, and draw each"
            " where it lies. Join them with one line that never crosses itself. On each Passage, ring the"
            " sum of the dice at its ends. Choose an end to start from, name every Passage, and go. Draw "
            "the country as you find it."
        ),
    },
    "Prompt tables": {
        "prompts": "Prompts",
        "prompts-setback": "Trouble",
        "prompts-setback-when": "When you roll under",
        "prompts-setback-then": "Then write what you did about it.",
        "prompts-afar": "From afar",
        "prompts-afar-when": "When you roll equal or over",
        "prompts-afar-then": "Then say what you make of it.",
        "prompts-camp": "Nightfall",
        "prompts-camp-when": "When you stop to sleep",
        "prompts-camp-then": "What do you think of, in the dark?",
        "prompts-question": "Questions",
        "prompts-question-when": "When you want more to write",
        "prompts-question-then": "Answer in a line or two.",
        "prompts-two-dice": "Roll two dice, and read them in turn.",
        "prompts-by-land": "Find the land drawn beside your Passage.",
        "prompts-by-land-one-die": "Find the land drawn beside your Passage, and roll one die.",
        "prompts-kinds": "The first die tells what kind",
        "prompts-kinds-1": "You are lost",
        "prompts-kinds-2": "The way is barred",
        "prompts-kinds-3": "The weather turns",
        "prompts-kinds-4": "A creature",
        "prompts-kinds-5": "Your body fails",
        "prompts-kinds-6": "Danger",
    },
    "A week's cover and ledger": {
        "week-cover-1": "Seven Days Out",
        "week-cover-2": "A Week on Foot",
        "week-cover-3": "Back by Sunday",
        "week-cover-4": "Six Nights Away",
        "week-thing": "THING",
        "week-first": "AT FIRST",
        "week-first-short": "FIRST",
        "week-in-all": "IN ALL",
        "week-changed": "{first} to {last}",
        "week-changed-back": "worn and mended",
        "week-unchanged": "no change",
        "week-mended": "Then mended",
        "count-passages": "Passages",
        "count-rolls": "Rolls",
        "count-retries": "Retries",
        "count-days-on-the-road": "Days on the road",
        "count-cost-in-gold": "Cost in gold",
    },
    "The atlas": {
        "atlas-lead": "AN ATLAS OF THE ROADS FROM",
        "atlas-known": {
            "one": "as far as they are known after {count} journey",
            "other": "as far as they are known after {count} journeys",
        },
        "atlas-leagues": "leagues",
        "atlas-journeys": "The journeys",
        "atlas-from": "from {start}",
        "atlas-dead": "never arrived",
        "atlas-detail": "In detail, sheet {sheet} of {sheets}",
    },
    "A campaign's book": {
        "book-journeys": {"one": "One journey", "other": "{count} journeys"},
        "book-atlas": "The atlas",
        "book-detail": "The atlas in detail",
        "book-from": "from {start}",
        "book-from-to": "from {start} to {end}",
        "book-dates": "{first} to {last}",
        "book-ledger": "The ledger",
        "book-in-all": "In all",
        "book-places-in-all": "Places reached: {reached}. Seen only from afar: {seen}.",
        "book-travelling": "under way",
        "book-turned-back": "turned back",
        "book-dead": "never arrived",
        "book-pack": "The pack, journey by journey",
        "book-carried": "carried",
        "book-taken-up": "taken up",
        "book-worn": "worn",
        "book-gone": "gone",
        "book-given": "given away",
        "book-mended": "mended",
        "book-threads": "Threads",
        "book-open": "From journey {start}, and still open",
        "book-closed": "From journey {start}, closed in journey {end}",
        "book-index": "Index",
        "book-index-key": "Bold pages are where a road begins or ends, or a person comes in.",
        "book-places": "Places",
        "book-people": "People",
        "book-met": "Met on the road",
        "book-rests": "The road rests at {place}.",
        "book-unreached": "Seen from afar, and still to be reached: {places}.",
    },
}
