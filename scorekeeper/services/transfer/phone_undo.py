"""Undoing what a phone's file did to games. Use all of this inside `writing()`."""

from scorekeeper.services.phones import arrivals, places
from scorekeeper.services.phones.arrivals import Arrival, Sender
from scorekeeper.services.phones.messages import Edit, Message, Step
from scorekeeper.storage import games
from scorekeeper.storage.authors import Author
from scorekeeper.storage.models.columns import token
from scorekeeper.storage.models.imports import Import

AUTHOR = Author("file").stored


def note(job: Import, arrival: Arrival) -> None:
    if arrival.state != "fits" or arrival.scored is None or not (arrival.is_new or arrival.is_news):
        job.skipped += 1
        return
    game, before, after = arrival.scored.game, arrival.held, places.of_game(arrival.scored)
    job.added += 1
    if arrival.is_new:
        game.import_id = job.id
        return
    undoing = [
        [at, after.get(at), before.get(at)] for at in before | after if before.get(at) != after.get(at)
    ]
    made = {"edits": undoing, "keys": [step.key for step in arrival.steps]}
    job.made = job.made | {"played": job.made.get("played", {}) | {game.id: made}}


def undo(job: Import) -> None:
    """The server forgets that it had those steps, so a phone that still holds them is never told "Saved"."""
    games.clear_trails(job.id)
    for game_id, made in job.made.get("played", {}).items():
        if (game := games.get(game_id)) is None:
            continue
        step = Step(token(), tuple(Edit(*edit) for edit in made["edits"]))
        message = Message("", game.id, game.uid, job.club_id, (None, None), "", None, (step,))
        arrivals.receive(message, Sender(job.club_id, AUTHOR, game.played_on), in_part=True)
        if game := games.get(game_id):
            game.trail = [key for key in game.trail if key not in made["keys"]]
