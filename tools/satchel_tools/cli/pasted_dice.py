"""Dice notation as it is pasted from a chat, a character sheet or a rulebook."""

import re

_COMMAND = re.compile(r"^\s*[/!](?:roll|r)(?![a-z])", re.IGNORECASE)
_INLINE = re.compile(r"\[\[([^\[\]]*)\]\]")
# One with a digit, or with d% or dF, may be meant to count.
_LABEL = re.compile(r"\[(?![^\]]*\bd(?:%|f\b))[^\[\]\d]+\]", re.IGNORECASE)

# For notation that is refused: the first pattern that is found gives the advice.
_ADVICE = {
    r"\b(adv|advantage)\b": "For advantage, write 2d20kh1 in place of d20.",
    r"\b(dis|disadv|disadvantage)\b": "For disadvantage, write 2d20kl1 in place of d20.",
    r"d\d+r[\d<>=]": "Rollers differ on r: write ro to reroll once, or rr until it differs.",
    r"d\d+\s*x\s*\d": "To multiply, write *.",
    r"^\s*\d+\s*\(\d*d\d[^()]*\)\s*$": "Leave out the average before the brackets.",
    r"[\d)]\s+[^\W\d]{2}\D*$": "Put # before a comment.",
}


def notation_in(text: str) -> str:
    """Without a chat's `/roll`, labels such as `[fire]` or a comment, and with `[[ ]]` as `( )`."""
    text = _COMMAND.sub("", text.partition("#")[0])
    text = _LABEL.sub(" ", text)
    whole = _INLINE.fullmatch(text.strip())
    return whole[1] if whole else _INLINE.sub(r"(\1)", text)


def advice(text: str) -> str:
    """What to write in place of a refused text, if it is a known habit of other rollers."""
    found = (words for habit, words in _ADVICE.items() if re.search(habit, text, re.IGNORECASE))
    return next(found, "")
