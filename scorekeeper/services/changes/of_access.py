"""Changes to links and phones. A link's key is kept for undoing, and no sentence ever shows it."""

from scorekeeper.golf.words import marked, t
from scorekeeper.services.access import guests, labels, members, shares
from scorekeeper.services.changes.kind import Kind, Made
from scorekeeper.services.changes.of_games import day
from scorekeeper.services.changes.of_nights import night_of
from scorekeeper.services.clubs import clubs
from scorekeeper.services.errors import Refused, found
from scorekeeper.storage import authors, devices, games
from scorekeeper.storage.models import Game


def _game(it: Made) -> Game:
    return found(games.get(it.game_id), "game")


def _game_link(it: Made) -> str:
    if it.after:
        return t("A read-only link to the game was made")
    return t("The game’s read-only link was withdrawn")


def _night_link(it: Made) -> str:
    if it.after:
        return t("A read-only link to {day} was made", day=day(it.about["day"]))
    return t("The read-only link to {day} was withdrawn", day=day(it.about["day"]))


def _standings_link(it: Made) -> str:
    if it.after:
        return t("A read-only link to the standings was made")
    return t("The read-only link to the standings was withdrawn")


def _undo_night_link(it: Made, author: str) -> None:
    played_on = night_of(it).played_on
    if it.before:
        shares.revive_night(it.club_id, played_on, it.before, it.about["games"], author)
    else:
        shares.share_night(it.club_id, played_on, False, author)


def _invite(it: Made) -> str:
    if it.about["organisers"]:
        return t("The organisers’ link was replaced")
    return t("The players’ link was replaced")


def _phone(it: Made) -> str:
    return authors.author(it.about["name"])


def _role(it: Made) -> str:
    match it.before, it.after:
        case None, "organiser":
            return t("{phone} joined as an organiser", phone=_phone(it))
        case None, _:
            return t("{phone} joined as a player", phone=_phone(it))
        case _, None:
            return t("{phone} was signed out", phone=_phone(it))
        case _, "organiser":
            return t("{phone} became an organiser", phone=_phone(it))
        case _:
            return t("{phone} is no longer an organiser", phone=_phone(it))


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
        raise Refused(t("That phone is no longer in the club, so its name is its own."))
    label = found(devices.get(it.about["id"]), "phone").label
    # A change that an earlier release recorded has the same label in English.
    return next((each for each in (it.after, it.before) if authors.read(each) == authors.read(label)), label)


def _renamed(it: Made) -> str:
    return t("{phone} is now called {name}", phone=authors.author(it.before), name=authors.author(it.after))


def _guest(it: Made) -> str:
    if it.after:
        return t("{phone} was let back in as a guest", phone=_phone(it))
    return t("{phone} was removed as a guest", phone=_phone(it))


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
        lambda it: t("The table’s link and code were replaced"),
        lambda it, by: guests.replace_link(it.game_id, None, by, it.about["keys"]),
        now=lambda it: _game(it).table_token,
    ),
    "phone_role": Kind(
        _role, _undo_role, now=lambda it: members.role_of(devices.membership(it.about["id"], it.club_id))
    ),
    "phone_left": Kind(
        lambda it: t("{phone} left the club", phone=_phone(it)),
        marked("Only that phone can come back, by a link or a code."),
    ),
    "phone_name": Kind(
        _renamed,
        lambda it, by: labels.rename(it.about["id"], it.club_id, it.before, by, it.game_id or None),
        now=_label,
    ),
    "guest": Kind(_guest, _undo_guest, now=lambda it: bool(devices.pass_for(it.about["id"], it.game_id))),
}
