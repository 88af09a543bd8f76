from scorekeeper.storage.models.access import Attempt, Device, Membership, Pass, Setting
from scorekeeper.storage.models.clubs import Club, Night, Player, RuleSet
from scorekeeper.storage.models.games import Change, EntryVersion, Game, Receipt, Seat

__all__ = [
    "Attempt",
    "Change",
    "Club",
    "Device",
    "EntryVersion",
    "Game",
    "Membership",
    "Night",
    "Pass",
    "Player",
    "Receipt",
    "RuleSet",
    "Seat",
    "Setting",
]
