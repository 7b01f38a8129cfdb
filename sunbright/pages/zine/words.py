"""The fixed words of a zine's covers and contents."""

COVER = "Cover"
BACK_COVER = "Back cover"
CONTENTS = "Contents"
NOTES = "Notes"
HOW_TO_PLAY = "How to play"
TAKE = "Take {dice} and a pencil. Be the first to go this way."
PROMPTS = "Short of words? Roll on the tables that follow the maps."
PROMPTS_INSIDE = "Short of words? Roll on this zine’s tables."
ALSO_IN_PLAY = "Also in play"
TO_FOLD = "To fold"
FOLDING_STEPS = (
    "Crease it in eight",
    "Halve it, and cut to the crease",
    "Fold it the long way, and push",
    "Close it, with the cover out",
)
CREDITS = "Credits"
GAMES = (
    "Sunbright is an unofficial implementation of Sunbright Dynamo (Speak the Sky), with travel rules from"
    " Rove (Olobosk) and Crown & Valor. Set in Alegreya and Caveat."
)
MAKE_IT_AGAIN = "Make it again"
SEED = "This zine’s seed is {seed}. "
AGAIN = "The seed or code at a map’s foot makes that map. The PDF’s keywords say how to make the whole zine."
