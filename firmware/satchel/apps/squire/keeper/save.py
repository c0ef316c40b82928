"""The released place of the scorekeeper's record layout."""

from satchel.apps.squire.keeper_record import RECORD, cards_in_use, dump, load

__all__ = ["RECORD", "cards_in_use", "dump", "load"]
