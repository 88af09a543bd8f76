"""Every kind of change, by the name that is stored. A stored name is permanent."""

from scorekeeper.services.changes import of_access, of_club, of_games, of_nights

KINDS = of_games.KINDS | of_nights.KINDS | of_club.KINDS | of_access.KINDS
