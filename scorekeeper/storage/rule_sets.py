"""A club's rule sets."""

from collections.abc import Sequence

from sqlalchemy import select

from scorekeeper.golf.names import alphabetical
from scorekeeper.storage.db.session import db
from scorekeeper.storage.models import RuleSet


def get(club_id: str, set_id: str) -> RuleSet | None:
    """Deleted or not."""
    return db.session.scalar(select(RuleSet).where(RuleSet.club_id == club_id, RuleSet.id == set_id))


def of_club(club_id: str) -> Sequence[RuleSet]:
    query = select(RuleSet).where(RuleSet.club_id == club_id, RuleSet.deleted_at.is_(None))
    return sorted(db.session.scalars(query), key=lambda each: (not each.is_default, alphabetical(each.name)))
