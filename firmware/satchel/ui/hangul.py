"""Joins jamo into syllables as a Korean keyboard does. The text's last letter is all the state.

Letters are sliced and decoded: MicroPython keeps for good each one that `chr` or an index gives.
"""

_FIRST, _SYLLABLES = 0xAC00, 11172
_INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
_VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
_FINALS = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"
# Each compound follows its two parts.
_COMPOUNDS = (
    "ㅗㅏㅘ ㅗㅐㅙ ㅗㅣㅚ ㅜㅓㅝ ㅜㅔㅞ ㅜㅣㅟ ㅡㅣㅢ ㄱㅅㄳ ㄴㅈㄵ ㄴㅎㄶ "
    "ㄹㄱㄺ ㄹㅁㄻ ㄹㅂㄼ ㄹㅅㄽ ㄹㅌㄾ ㄹㅍㄿ ㄹㅎㅀ ㅂㅅㅄ "
)


def _split(letter: str) -> str:
    """The keys that type a letter."""
    code = ord(letter) - _FIRST
    if not 0 <= code < _SYLLABLES:
        return letter
    keys = _INITIALS[code // 588 :][:1]
    for jamo in (_VOWELS[code // 28 % 21 :][:1], (" " + _FINALS)[code % 28 :][:1].strip()):
        at = _COMPOUNDS.find(jamo + " ") if jamo else -1
        keys += jamo if at < 0 else _COMPOUNDS[at - 2 : at]
    return keys


def _joined(keys: str) -> str:
    """The one letter that these keys type, or nothing."""
    if len(keys) < 2:
        return keys
    for place in (1, 2):  # of the vowel and of the final
        at = _COMPOUNDS.find(keys[place : place + 2]) if len(keys) > place + 1 else -1
        if at % 4 == 0:
            keys = keys[:place] + _COMPOUNDS[at + 2 : at + 3] + keys[place + 2 :]
    initial, vowel = _INITIALS.find(keys[:1]), _VOWELS.find(keys[1:2])
    final = _FINALS.find(keys[2:]) + 1 if keys[2:] else 0
    if initial < 0 or vowel < 0 or len(keys) != 2 + bool(final):
        return ""
    code = _FIRST + initial * 588 + vowel * 28 + final
    return bytes((0xE0 | code >> 12, 0x80 | code >> 6 & 63, 0x80 | code & 63)).decode()


def with_key(text: str, key: str) -> str:
    keys = _split(text[-1:]) if text else ""
    if letter := _joined(keys + key):
        return text[:-1] + letter
    if letter := _joined(keys[-1:] + key):  # a vowel takes the last consonant with it
        return text[:-1] + _joined(keys[:-1]) + letter
    return text + key


def without_key(text: str) -> str:
    return text[:-1] + _joined(_split(text[-1:])[:-1])


def keys_of(text: str) -> str:
    return "".join([_split(text[at : at + 1]) for at in range(len(text))])
