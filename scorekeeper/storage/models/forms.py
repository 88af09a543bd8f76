from datetime import datetime
from typing import Any

from sqlalchemy import JSON
from sqlalchemy.orm import Mapped, mapped_column

from scorekeeper.storage.db.session import Base


class LastForm(Base):
    """The form that a browser sent last. In the database, so that every process knows a repeat."""

    __tablename__ = "last_forms"
    sender: Mapped[str] = mapped_column(primary_key=True)
    form: Mapped[str]
    answer: Mapped[Any] = mapped_column(JSON)  # None while it is being carried out
    sent_at: Mapped[datetime]
