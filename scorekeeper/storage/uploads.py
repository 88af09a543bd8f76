"""Files that wait for their preview to be accepted."""

from datetime import datetime

from sqlalchemy import delete, select

from scorekeeper.storage.db.session import db
from scorekeeper.storage.models.imports import Upload


def get(upload_id: str) -> Upload | None:
    return db.session.get(Upload, upload_id)


def drop(upload_id: str) -> None:
    db.session.execute(delete(Upload).where(Upload.id == upload_id))


def drop_before(moment: datetime) -> None:
    db.session.execute(delete(Upload).where(Upload.created_at < moment))


def trim(device_id: str, keep: int) -> None:
    own = Upload.device_id == device_id
    newest = select(Upload.id).where(own).order_by(Upload.created_at.desc()).limit(keep)
    db.session.execute(
        delete(Upload).where(own, Upload.id.not_in(newest)), execution_options={"synchronize_session": False}
    )
