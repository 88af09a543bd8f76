"""Time passing, for the things that run out."""

from datetime import timedelta

from sqlalchemy import select

from scorekeeper.storage.db.session import db
from scorekeeper.storage.models import Game, Membership


def let_pass(app, **time):
    with app.app_context():
        for model, column in ((Game, "ended_at"), (Membership, "code_until")):
            for row in db.session.scalars(select(model).where(getattr(model, column).is_not(None))):
                setattr(row, column, getattr(row, column) - timedelta(**time))
        db.session.commit()
