"""The server's log. Links are keys, so none may reach it, whichever library writes the line."""

import logging
import re

# A link's token or a query in a path, and the values that PostgreSQL quotes back in an error.
_SECRET = re.compile(r"(?<=/)[A-Za-z0-9]{20,}|(?<=[\w/]\?)\S+=\S*|(?<=DETAIL:).*")


class Discreet(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return _SECRET.sub("[hidden]", super().format(record))


def configure() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short queue is normal, not news
