"""Pages and the JSON API."""

from pathlib import Path

from flask import Flask
from flask_wtf import CSRFProtect

from scorekeeper.web import (
    access,
    api,
    club,
    device,
    games,
    history,
    languages,
    play_page,
    polling,
    rulebook,
    rules,
    site,
    templating,
    transfer,
)
from scorekeeper.web.middleware import assets, compression, errors, once, proxy, security


def install(app: Flask, static: Path) -> None:
    # Checks run in this order on the way in, and in reverse on the way out.
    for part in (
        proxy,
        polling,
        languages,
        compression,
        security,
        access,
        device,
        errors,
        play_page,
        rulebook,
        templating,
    ):
        part.install(app)
    assets.install(app, static)
    CSRFProtect(app).exempt(api.blueprint)
    once.install(app)
    for job in (site, games, club, rules, history, transfer, api):
        app.register_blueprint(job.blueprint)
