"""Are the games that were read believable? Judged by what the numbers do, so in any language.

Each check gives a question, unless the user has answered it. The first is asked.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, pairwise
from statistics import median

from scorekeeper.exchange.people import key_of
from scorekeeper.exchange.reading import ROLES, SCORES, ZEROS, Choices, Question, Reading, translated
from scorekeeper.exchange.sheets import cells
from scorekeeper.exchange.sheets.drafts import Draft
from scorekeeper.golf.words import figure, quoted, t

USUAL_HOLE = 20  # most holes score no more than this
USUAL_GAME = 40  # most games score more than this
_JOINED = re.compile(r"(?<=\w) ?[+&/,] ?(?=\w)")
_SAMPLE = 100
Questions = Iterator[Question]


def judge(drafts: list[Draft], choices: Choices, reading: Reading) -> None:
    games = [
        replace(draft, players=players)
        for draft in drafts
        if not draft.is_exported
        and (players := [each for each in draft.players if choices.names.get(_key(each.name.text)) != ""])
    ]
    checks = (_names_left_out, _joined_names, _no_players, _absent, _running, _sizes, _alone)
    questions = [each for check in checks for each in check(games, choices, reading)] if games else []
    reading.question = next(chain(questions, [reading.question]))


def about_scores(odd: str, likely: str) -> Question:
    return Question(odd, "scores", translated({likely: SCORES[likely]} | SCORES))


def _about_column(odd: str, heading: str, likely: str, guessed: str, choices: Choices) -> Questions:
    if cells.plain(heading) not in map(cells.plain, choices.columns):
        yield Question(odd, "column", {role: t(ROLES[role]) for role in (likely, guessed)}, heading)


def _key(name: str) -> str:
    return key_of(name[:400])


def _names_left_out(games: list[Draft], choices: Choices, reading: Reading) -> Questions:
    """Under headings of another language, "Punkte" or "Loch 1" is taken for a player."""
    names = {player.name.text for game in games for player in game.players}
    numbered = not games[0].by_hole and sum(bool(cells.counted(name)) for name in names) > 1
    if reading.maybe_names and games[1:] and (len(names) == 1 or numbered):
        first, heading = quoted(games[0].players[0].name.text), quoted(reading.heading(reading.maybe_names))
        odd = t(
            "{name} was read as a player, but the names seem to be under {heading}.",
            name=first,
            heading=heading,
        )
        yield from _about_column(odd, reading.maybe_names, "names", "out", choices)


def _joined_names(games: list[Draft], choices: Choices, _: Reading) -> Questions:
    """A team plays against others, so it is never alone in its game."""
    for name in {game.players[0].name.text[:40]: 0 for game in games if len(game.players) == 1}:
        if _JOINED.search(name) and not choices.is_player(_key(name)):
            odd = t(
                "{name} looks like several players in one cell. Each needs a row or a column.",
                name=quoted(name),
            )
            yield Question(
                odd, "player", {"": t("Leave these scores out"), name: t("It is one player")}, name
            )


def _no_players(games: list[Draft], choices: Choices, reading: Reading) -> Questions:
    """Holes are compared with holes, and totals with totals."""
    scores: dict[tuple[str, bool], list[tuple[object, int]]] = defaultdict(list)
    for game in games:
        for player in game.players:
            if len(scores) < _SAMPLE and len(own := scores[player.name.text, bool(player.holes)]) < _SAMPLE:
                own += [(game.night, points) for points in player.points]
    sums = _sums(games)
    odd = {column: _pattern(column[0], own, sums) for column, own in scores.items()}
    usual = {column: [points for _, points in own] for column, own in scores.items() if not odd[column]}
    for column, values in usual.items():
        rivals = [some for other, some in usual.items() if other != column and other[1] == column[1]]
        if rivals and all(is_unlike(values, some) for some in rivals):
            odd[column] = t(
                "The numbers of {name}, from {least} to {most}, are nothing like the others’.",
                name=quoted(column[0]),
                least=min(values),
                most=max(values),
            )
    for (name, by_hole), why in odd.items() if usual else ():
        if why and (len(scores[name, by_hole]) < 4 or (name, "player") not in reading.columns):
            reading.warnings.add("", f"{why} {t('If that is not a player, leave it out.')}")
        elif why and _key(name) not in choices.names:
            yield from _about_column(why, name, "out", "player", choices)


def _sums(games: list[Draft]) -> set[str]:
    """The names whose total is half of the whole table's, game after game."""
    found = []
    for game in games[:_SAMPLE]:
        totals = {player.name.text: sum(player.points) for player in game.players}
        found.append({name for name, own in totals.items() if 2 * own == sum(totals.values()) and own})
    return set.intersection(*found) if len(games) > 2 and len(totals) > 2 else set()


def _pattern(name: str, dated: list[tuple[object, int]], sums: set[str]) -> str | None:
    own, nights = [points for _, points in dated], len({night for night, _ in dated})
    steps = {after - before for before, after in pairwise(own)}
    if name in sums:
        return t("The numbers of {name} are the sum of the others’.", name=quoted(name))
    if len(own) > max(3, nights + 1) and len(set(dated)) == nights:
        return t(
            "The numbers of {name} change only with the date, as no player’s scores do.", name=quoted(name)
        )
    if len(own) > 3 and (len(steps) == 1 or steps == {0, 1}):
        return t(
            "The numbers of {name} move evenly or not at all, as no player’s scores do.", name=quoted(name)
        )
    return None


def is_unlike(own: list[int], others: list[int]) -> bool:
    """A flag, a constant, a count, or numbers of another size."""
    if not own or max(others, default=0) < 10:
        return False
    usual, steps = median(others), {after - before for before, after in pairwise(own)}
    far = len(own) > 1 and (4 * max(map(abs, own)) < usual or min(own) > 4 * usual >= 20)
    return far or (len(own) > 3 and steps <= {0, 1}) or (set(own) <= {0, 1} and len(own) * usual > 20)


def _absent(games: list[Draft], choices: Choices, _: Reading) -> Questions:
    """Only if most games would still have two players without the zeros."""
    tables = [[set(player.points) == {0} for player in game.players] for game in games]
    zeros, totals = sum(map(sum, tables)), sum(map(len, tables))
    playable = sum(table.count(False) > 1 for table in tables)
    if not choices.zeros and zeros > 1 and 3 * zeros >= totals and 2 * playable >= len(games):
        odd = t("{count} of the {all} totals are exactly 0.", count=figure(zeros), all=figure(totals))
        yield Question(odd, "zeros", translated(ZEROS))


def _running(games: list[Draft], choices: Choices, reading: Reading) -> Questions:
    """A short game may climb by chance, so that is only a warning, unless its scores are headed Total."""
    headed = any(role == "score" and cells.label(name) == "total" for name, role in reading.columns)
    climbing = [game for game in games if not choices.scores and _climbs(game, 2 if headed else 4)]
    longest = max((len(player.holes) for game in climbing for player in game.players), default=0)
    odd = t("These scores keep climbing, like running totals, but were added up as each hole’s points.")
    for game in climbing:
        reading.warnings.add(game.where(), odd)
    if 2 * len(climbing) > len(games) and (headed or longest > 4):
        yield about_scores(t("The scores keep climbing from hole to hole, like running totals."), "running")


def _climbs(game: Draft, fewest_steps: int) -> bool:
    """A hole below zero makes a running total dip, so a few dips are allowed."""
    columns = [player.points for player in game.players]
    steps = [after - before for column in columns for before, after in pairwise(column)]
    return (
        len(steps) >= fewest_steps
        and max(map(len, columns)) > fewest_steps / 2
        and sum(step < 0 for step in steps) * 5 <= len(steps) <= sum(step > 0 for step in steps) * 2
        and all(column[-1] > column[0] for column in columns if len(column) > 2)
        and not game.adds_up
    )


def _sizes(games: list[Draft], choices: Choices, reading: Reading) -> Questions:
    """Games as small as holes, or holes as large as games."""
    if choices.scores:
        return
    whole = [game for game in games if not game.by_hole]
    totals = [total for game in whole for player in game.players if (total := player.total)]
    nights = Counter((game.night, game.number) for game in whole)
    if len(totals) > len(whole) > 2 and median(totals) <= USUAL_HOLE:
        odd = t("Each of these small scores was read as a whole game’s total.")
        if median(nights.values()) > 4:
            yield about_scores(odd, "holes")
        elif any(role == "names" for _, role in reading.columns):
            advice = t("If they are holes, a column must give each one’s number.")
            reading.warnings.add("", f"{odd} {advice}")
    cards = [player.points for game in games for player in game.players if player.holes and player.points]
    if len(games) - len(whole) > 2 and cards and median(map(len, cards)) == 1:
        yield about_scores(t("Most of these games have only one hole."), "games")
    if cards and median(map(len, cards)) > 2 and median(chain(*cards)) > USUAL_GAME:
        yield about_scores(t("These scores were read as holes, but are as large as whole games."), "games")


def _alone(games: list[Draft], choices: Choices, reading: Reading) -> Questions:
    """One person may keep a sheet of their own games. Several on one night played each other."""
    lone = [(game.night, _key(game.players[0].name.text)) for game in games if len(game.players) == 1]
    if len(lone) > 2 and 2 * len(lone) > len(games) and len(set(lone)) > len(dict(lone)):
        odd = t(
            "{count} of the {all} games have only one player.",
            count=figure(len(lone)),
            all=figure(len(games)),
        )
        for heading in (name for name, role in reading.columns if role == "game"):
            yield from _about_column(odd, heading, "out", "game", choices)
        if not choices.scores and all(role != "game" for _, role in reading.columns):
            yield about_scores(odd, "holes")
