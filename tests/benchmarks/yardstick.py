"""Scorekeeper, with a bare Flask app beside it under /bare: one process, one waitress, one disk."""

import socket
import sqlite3
import sys
import threading

from flask import Flask, Response
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import event
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from scorekeeper import create_app, logs
from scorekeeper.cli import running
from tests.support.server import Server

EMPTY = {
    "page.html": (
        "text/html",
        '<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">'
        '<link rel="stylesheet" href="style.css"><script type="module" src="script.js"></script>'
        "<b data-whose></b>",
    ),
    "style.css": ("text/css", "b { color: green }"),
    "script.js": ("text/javascript", 'document.querySelector("b").textContent = "Ready";'),
}


class Yardstick(Server):
    def command(self):
        return ["-m", "tests.benchmarks.yardstick", str(self.port)]


def _durable(connection, *_):
    connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL")
    return connection


def _bare_app(path):
    app, own = Flask("bare"), threading.local()
    app.config["SQLALCHEMY_DATABASE_URI"] = f"sqlite:///{path}"
    db = SQLAlchemy(app)

    class Row(db.Model):
        id = db.Column(db.Integer, primary_key=True)

    def add():
        db.session.add(Row())
        db.session.commit()
        return {}

    def driver():
        if not hasattr(own, "connection"):
            own.connection = _durable(sqlite3.connect(path, isolation_level=None))
        return own.connection

    with app.app_context():
        event.listen(db.engine, "connect", _durable)
        db.create_all()
        add()
    for method, rule, view in (
        ("GET", "/library", lambda: {"id": db.session.get(Row, 1).id}),
        ("PUT", "/library", add),
        ("GET", "/driver", lambda: {"id": driver().execute("SELECT id FROM row WHERE id = 1").fetchall()}),
        ("PUT", "/driver", lambda: {"id": driver().execute("INSERT INTO row DEFAULT VALUES").lastrowid}),
        ("GET", "/empty/<name>", lambda name: Response(EMPTY[name][1], mimetype=EMPTY[name][0])),
    ):
        app.add_url_rule(rule, method + rule, view, methods=[method])
    return app


if __name__ == "__main__":
    logs.configure()
    product = create_app()
    both = DispatcherMiddleware(product, {"/bare": _bare_app(product.config["DATA"] / "bare.db")})
    running.run(both, socket.create_server(("127.0.0.1", int(sys.argv[1]))))
