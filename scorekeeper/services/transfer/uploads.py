"""Files that wait for their preview to be accepted. In the database, so that any process can show one."""

import zlib
from datetime import timedelta

from scorekeeper.golf.words import t
from scorekeeper.services.access import limits
from scorekeeper.services.errors import Missing
from scorekeeper.services.transfer.preview import Answers
from scorekeeper.storage import uploads
from scorekeeper.storage.db.session import add, writing
from scorekeeper.storage.models.columns import now
from scorekeeper.storage.models.imports import Upload

UPLOADS = limits.Limit("uploads", 100, 60)
_LIFE = timedelta(days=1)


def keep(device_id: str, address: str, name: str, data: bytes) -> Upload:
    upload = Upload(device_id=device_id, name=name, packed=zlib.compress(data, 1))
    with writing():
        limits.check(UPLOADS, address)
        limits.count(UPLOADS, address)
        uploads.trim(device_id, keep=2)
        add(upload)
    return upload


def get(device_id: str, upload_id: str) -> Upload:
    upload = uploads.get(upload_id)
    if upload is None or upload.device_id != device_id:
        raise Missing(t("That preview is no longer here. Choose the file again."))
    return upload


def content(upload: Upload) -> bytes:
    return zlib.decompress(upload.packed)


@writing()
def answer(device_id: str, upload_id: str, answers: Answers) -> None:
    get(device_id, upload_id).answers = dict(answers)


@writing()
def discard(device_id: str, upload_id: str) -> None:
    uploads.drop(get(device_id, upload_id).id)


@writing()
def drop_old() -> None:
    uploads.drop_before(now() - _LIFE)
