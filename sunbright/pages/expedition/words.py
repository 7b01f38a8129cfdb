"""The fixed words of an expedition's log. Those of its rules are in `rulebook` and `worked_day`."""

LOG = "Expedition log"
CONTINUED = "Log, continued"
FROM_TO = "From {start} to {end}"
BEARS = "bears {way}"
GROUNDS = {"easy": "easy", "rough": "rough", "harsh": "harsh"}
PACES = {"march": "March", "press": "Press", "forced": "Forced", "delve": "Delve", "rest": "Rest"}

MIGHT = "Might"
MIGHT_MEANS = "Your health. Cross off from the right; none comes back"
DRY_NIGHTS = "dry nights"
TRAITS = {"mount": "mounted", "dry_land": "dry land", "calm": "no weather", "lost": "no wayfinder"}
SCORES = {"dexterity": "Dexterity", "focus": "Focus", "protection": "Protection"}
CHECKS = {
    "notice": "Notice",
    "surprise": "Surprise",
    "hide": "Hide",
    "sneak": "Sneak",
    "search": "Search",
    "tool": "with a pole, mirror or lens",
}

PACK = "Pack"
PACK_NOW = "{used} of {most} slots"
PACK_THEN = "On setting out: {used} of {most} slots"
TO_PACK = "Draw in more if you wish, and cross off what you use"
LIST_THINGS = "List *{count} things* in the map’s ledger, as sound."
STAR_WAYFINDER = "Star one: it is your *wayfinder* until it is gone."
A_SLOT_EACH = "Each thing and Supply fills a *slot.*"
A_SLOT_EACH_WITH_TORCHES = "Each thing, Supply and torch fills a *slot.*"
COIN_SLOTS = "So does each {coins} coins or part, after the first {coins}."
SIZES = "Your {thing} fills {slots}."
GEAR = {
    "leather": "leather armour",
    "chain": "chain armour",
    "plate": "plate armour",
    "helmet": "helmet",
    "shield": "shield",
}
AT_BEST = "In {armour} you are {column} at best."
FULL_PACK = "With a full pack, Sneak is {faces}."
FULL_DWARF = "With {spare} slots free or fewer, Sneak is {faces}."
ROW = "thing no. {row}"
ROLES = {"wayfinder": "Your wayfinder: {thing}.", "tool": "Your tool: {thing}."}
STORES = {"supplies": "Supplies", "torches": "Torches", "coins": "Coins"}
LOADS = {12: "Light", 9: "Laden", 6: "Slow", 3: "Crawling"}  # By the move that each allows.
YOU_ARE = "You are"
SLOTS_AT = "Slots, at Might {might}"
POINTS, DICE, DICE_MOUNTED = "Points to March", "Dice to Press", "Dice, if mounted"
CANNOT = "none"
TORCHES_FOR = "Torches to Delve {passages}"

ENCOUNTERS = "Encounters"
KINDS = {"hazard": "Hazard", "enemy": "Enemy", "stranger": "Stranger"}
PROMPTS_MEAN = "What is it? Pick by your Passage, or roll again"
FAR_OFF = "Far off"
FAR_OFF_MEANS = "When you pass a Crossing, answer on the map"
ERRAND = "Errand"
AT_THE_END = "At {end}"
THE_END = "At the end"
ENDINGS = ("arrived", "turned back", "died")

SEASON = "Season"
SEASON_OF = "{days} for {legs}"
SKY, PACE = "sky", "pace"
JOURNAL = "Journal"
EACH_NIGHT = "What did you meet, and how did you sleep?"
DAY = "DAY {number}"
TOLD = {
    "homeward": "Homeward, by way of {way}.",
    "turned": "Turned for home.",
    "mild": "Mild",
    "rain": "Rain",
    "fog": "Icy fog",
    "march": "Marched {gain}",
    "press": "Pressed {gain}",
    "forced": "Pressed {gain}, into the night",
    "delve": "Delved {gain}",
    "no gain": "for no gain",
    "rest": "Went no further",
    "strayed": "Strayed {ways}",
    "met": "Met {whom}",
    "hazard": "a Hazard",
    "enemy": "an enemy",
    "stranger": "a stranger",
    "camp": "Camp on {passage}",
}
NOTE_KINDS = {"turn-back": "home", "stray": "astray", "death": "last"}  # The rest go by their own names.
LEDGER = "Ledger"
LEDGER_COLUMNS = ("Day", "Passage", "Cause", "Change", "Balance")
LEDGER_MEANS, LEDGER_GOES_ON, LEDGER_CONTINUED = (
    "A row for each change",
    "It goes on after the journal",
    "continued",
)
RECKONING = "Reckoning"
RECKONED = "{used} of {season} used; food worth {gold} gold"
SO_FAR, ENDING, LEARNED, LOST = "So far", "Ending", "Learned", "Lost"

RULES = "A day on the road"
GROUND, MARCH_COSTS, PRESS_NEEDS = "Ground", "Points to March a leg", "A Press needs"
WORKED_DAY = "A worked day"
