"""Whether a phone may speak of a game, and as whom."""

from collections.abc import Sequence

from scorekeeper.services.phones.arrivals import has_mark
from scorekeeper.services.phones.messages import Message
from scorekeeper.storage import clubs, devices, erased, games


def club_for(device_id: str, in_use: str | None, message: Message) -> str | None:
    """The club that the game was played in. Where that is no more, the one in use takes what waits."""
    if message.club and clubs.get(message.club):
        return message.club if devices.membership(device_id, message.club) else None
    return in_use if message.steps else None


def has_lost_its_club(message: Message) -> bool:
    """The server has gone back to before the club was founded."""
    return bool(message.club and not clubs.get(message.club) and not erased.includes_club(message.club))


def may_forget(message: Message) -> bool:
    """For a phone that is shut out: whether its copy has nothing that the server wants."""
    if message.steps or (message.mark and has_lost_its_club(message)):
        return False
    if not (message.club and clubs.get(message.club)) or erased.includes(message.club, message.uid or ""):
        return True
    return has_mark(games.get(message.id or ""), message.mark or "")


def unchanged(club_id: str, messages: Sequence[Message]) -> set[str | None]:
    """The ids of the games that are just as the phone has them. A phone asks about all of its games."""
    quiet = {message.id: message for message in messages if message.id and not message.steps}
    return {
        game_id
        for game_id, revision, trail in games.trails(club_id, list(quiet))
        if (revision, trail[-1] if trail else "") == (quiet[game_id].revision, quiet[game_id].mark)
    }
