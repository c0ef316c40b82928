"""The games' rules: plain data in, plain data out. Dice and shuffles are handed in."""


class RuleError(ValueError):
    """A move or an expression that the rules refuse. The message names the rule."""
