"""A club's rule sets."""

from collections.abc import Sequence

from sqlalchemy import func, select

from scorekeeper.storage.db.session import db
from scorekeeper.storage.models import RuleSet


def get(club_id: str, set_id: str) -> RuleSet | None:
    """Deleted or not."""
    return db.session.scalar(select(RuleSet).where(RuleSet.club_id == club_id, RuleSet.id == set_id))


def of_club(club_id: str) -> Sequence[RuleSet]:
    query = select(RuleSet).where(RuleSet.club_id == club_id, RuleSet.deleted_at.is_(None))
    return db.session.scalars(query.order_by(RuleSet.is_default.desc(), func.lower(RuleSet.name))).all()
