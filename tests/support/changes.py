"""Reading the club's list of changes, and undoing from it."""

from tests.support.client import soup


def rows(client):
    return soup(client.page("/club/changes")).select(".changes li")


def lines(client):
    return [" ".join(row.span.get_text(" ").split()) for row in rows(client)]


def press_undo(client, row):
    """Gives what the next page says."""
    fields = {each["name"]: each["value"] for each in row.select("input")}
    return soup(client.submit(row.form["action"], fields)).select_one(".notice p").text


def undo(client, words):
    """The newest line that has these words and a button."""
    return press_undo(client, next(row for row in rows(client) if words in row.text and row.form))


def joined(owner, client, name=None):
    """`client`, in the owner's club by the players' link."""
    client.open_link(owner.get("/api/v1/club").json["players_url"])
    if name:
        client.submit("/club/phone", {"label": name})
    return client
