"""Changes to links and phones. A link's key is kept for undoing, and no sentence ever shows it."""

from scorekeeper.services.access import guests, labels, members, shares
from scorekeeper.services.changes.kind import Kind, Made
from scorekeeper.services.changes.of_games import day
from scorekeeper.services.changes.of_nights import night_of
from scorekeeper.services.clubs import clubs
from scorekeeper.services.errors import Refused, found
from scorekeeper.storage import devices, games
from scorekeeper.storage.models import Game


def _game(it: Made) -> Game:
    return found(games.get(it.game_id), "game")


def _game_link(it: Made) -> str:
    return "A read-only link to the game was made" if it.after else "The game’s read-only link was withdrawn"


def _night_link(it: Made) -> str:
    if it.after:
        return f"A read-only link to {day(it.about['day'])} was made"
    return f"The read-only link to {day(it.about['day'])} was withdrawn"


def _standings_link(it: Made) -> str:
    if it.after:
        return "A read-only link to the standings was made"
    return "The read-only link to the standings was withdrawn"


def _undo_night_link(it: Made, author: str) -> None:
    played_on = night_of(it).played_on
    if it.before:
        shares.revive_night(it.club_id, played_on, it.before, it.about["games"], author)
    else:
        shares.share_night(it.club_id, played_on, False, author)


def _invite(it: Made) -> str:
    return "The organisers’ link was replaced" if it.about["organisers"] else "The players’ link was replaced"


def _role(it: Made) -> str:
    name = it.about["name"]
    if it.before is None:
        return f"{name} joined as an organiser" if it.after == "organiser" else f"{name} joined as a player"
    if it.after is None:
        return f"{name} was signed out"
    return f"{name} became an organiser" if it.after == "organiser" else f"{name} is no longer an organiser"


def _undo_role(it: Made, author: str) -> None:
    if it.before is None:
        members.sign_out(it.club_id, it.about["id"], author)
    elif it.after is None:
        members.let_back_in(it.club_id, it.about["id"], it.before == "organiser", author)
    else:
        members.set_role(it.club_id, it.about["id"], it.before == "organiser", author)


def _label(it: Made) -> str:
    at_table = it.game_id and devices.pass_for(it.about["id"], it.game_id)
    if not (at_table or devices.membership(it.about["id"], it.club_id)):
        raise Refused("That phone is no longer in the club, so its name is its own.")
    return found(devices.get(it.about["id"]), "phone").label


def _guest(it: Made) -> str:
    name = it.about["name"]
    return f"{name} was let back in as a guest" if it.after else f"{name} was removed as a guest"


def _undo_guest(it: Made, author: str) -> None:
    if it.after:
        guests.remove(it.game_id, it.about["id"], author)
    else:
        guests.let_back_in(it.game_id, it.about["id"], it.about["passes"], author)


KINDS = {
    "game_link": Kind(
        _game_link,
        lambda it, by: shares.share_game(it.game_id, bool(it.before), by, it.before),
        now=lambda it: _game(it).share_token,
    ),
    "night_link": Kind(
        _night_link, _undo_night_link, now=lambda it: shares.night_token(night_of(it).written)
    ),
    "standings_link": Kind(
        _standings_link,
        lambda it, by: shares.share_standings(it.club_id, bool(it.before), by, it.before),
        now=lambda it: clubs.get(it.club_id).share_token,
    ),
    "invite": Kind(
        _invite,
        lambda it, by: members.replace_link(it.club_id, it.about["organisers"], None, by, it.before),
        now=lambda it: members.link_of(clubs.get(it.club_id), it.about["organisers"]),
    ),
    "table_link": Kind(
        lambda it: "The table’s link and code were replaced",
        lambda it, by: guests.replace_link(it.game_id, None, by, it.about["keys"]),
        now=lambda it: _game(it).table_token,
    ),
    "phone_role": Kind(
        _role, _undo_role, now=lambda it: members.role_of(devices.membership(it.about["id"], it.club_id))
    ),
    "phone_left": Kind(
        lambda it: f"{it.about['name']} left the club", "Only that phone can come back, by a link or a code."
    ),
    "phone_name": Kind(
        lambda it: f"{it.before} is now called {it.after}",
        lambda it, by: labels.rename(it.about["id"], it.club_id, it.before, by, it.game_id or None),
        now=_label,
    ),
    "guest": Kind(_guest, _undo_guest, now=lambda it: bool(devices.pass_for(it.about["id"], it.game_id))),
}
