from scorekeeper.storage.models.access import Attempt, Device, Membership, Pass, Setting
from scorekeeper.storage.models.changes import Change
from scorekeeper.storage.models.clubs import Club, Merge, Night, Player, RuleSet
from scorekeeper.storage.models.forms import LastForm
from scorekeeper.storage.models.games import EntryVersion, Erased, Game, Receipt, Seat

__all__ = [
    "Attempt",
    "Change",
    "Club",
    "Device",
    "EntryVersion",
    "Erased",
    "Game",
    "LastForm",
    "Membership",
    "Merge",
    "Night",
    "Pass",
    "Player",
    "Receipt",
    "RuleSet",
    "Seat",
    "Setting",
]
