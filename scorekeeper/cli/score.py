import json

import click

from scorekeeper import golf
from scorekeeper.cli.options import option
from scorekeeper.golf.words import quoted


# Unknown options pass through, since a Play Nine layout may begin with -5.
@click.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("layout", nargs=-1, required=True)
@option("--preset", default="standard", metavar="NAME", help="The rules to start from.")
@option("--rule", "changes", multiple=True, metavar="KEY=VALUE", help="Change one rule. Repeatable.")
@option("--json", "as_json", is_flag=True, help="Print JSON.")
def score(layout: tuple[str, ...], preset: str, changes: tuple[str, ...], as_json: bool) -> None:
    """Score one layout, such as "A 2 K / A 7 9"."""
    for word in layout:
        if word.startswith("--"):
            raise click.NoSuchOption(word)
    rules = golf.Rules.preset(preset).but(dict(map(_pair, changes)))
    result = golf.score(golf.Layout.parse(" ".join(layout), rules), rules)
    if as_json:
        items = [item._asdict() | {"values": item.values} for item in result.items]
        click.echo(json.dumps({"total": result.total, "items": items}))
        return
    lines = [*((item.text, item.points) for item in result.items), ("Total", result.total)]
    width = max(30, *(len(text) for text, _ in lines))
    for text, points in lines:
        click.echo(f"{text:<{width}}{points:>5}")


def _pair(change: str) -> tuple[str, str]:
    key, equals, value = change.partition("=")
    if not equals:
        raise click.UsageError(f"--rule takes KEY=VALUE, such as joker=-2, not {quoted(change)}.")
    return key.strip(), value
