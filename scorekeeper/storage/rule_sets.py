"""One of a club's rule sets. `clubs.rule_sets` lists them."""

from sqlalchemy import select

from scorekeeper.storage.database import db
from scorekeeper.storage.models import RuleSet


def get(club_id: str, set_id: str) -> RuleSet | None:
    """Deleted or not."""
    return db.session.scalar(select(RuleSet).where(RuleSet.club_id == club_id, RuleSet.id == set_id))
