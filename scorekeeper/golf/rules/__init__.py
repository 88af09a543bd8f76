"""A table's rules: one value for every defined key."""

from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property, lru_cache
from typing import Any, cast

from scorekeeper.golf.errors import GolfError, RuleError
from scorekeeper.golf.layouts.cards import JOKER, ONE_EYED_JACKS, PLAY_NINE, RANK_KEYS, RANKS, RED_KINGS
from scorekeeper.golf.layouts.shape import Places, Shape
from scorekeeper.golf.rules.bonuses import BONUSES
from scorekeeper.golf.rules.definition import Rule, Value
from scorekeeper.golf.rules.matching import MATCHING, WILD_RANKS
from scorekeeper.golf.rules.own import CALLS, Calls
from scorekeeper.golf.rules.play import ENDING, HOLE
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.table import TABLE
from scorekeeper.golf.rules.values import LAYOUT, VALUES
from scorekeeper.golf.words import listed, quoted, t

DEFINITIONS = {
    rule.key: rule for rule in (*LAYOUT, *VALUES, *MATCHING, *BONUSES, CALLS, *HOLE, *ENDING, *TABLE)
}


@dataclass(frozen=True)
class Rules:
    """Made by `parse` or `preset`. `rules["two"]` is a rule's value."""

    changes: tuple[tuple[str, Value], ...] = ()

    @staticmethod
    def parse(given: Mapping[str, object] | None = None) -> "Rules":
        if given is None:
            given = {}
        if not isinstance(given, Mapping):
            raise GolfError('Rules are names with values, such as {"joker": -2}.')
        values = {key: _definition(key).read(value) for key, value in given.items()}
        changed = (key for key, rule in DEFINITIONS.items() if values.get(key, rule.default) != rule.default)
        return _checked(tuple((key, values[key]) for key in changed))

    @staticmethod
    def preset(name: str) -> "Rules":
        if not isinstance(name, str) or name not in PRESETS:
            raise GolfError(
                t(
                    "There is no preset called {name}. Choose {names}.",
                    name=quoted(name),
                    names=listed(PRESETS, "or"),
                )
            )
        return Rules.parse(PRESETS[name].rules)

    def but(self, changes: Mapping[str, object]) -> "Rules":
        return Rules.parse({**self.as_dict(), **changes})

    def as_dict(self) -> dict[str, Any]:
        """What differs from the defaults, as JSON, which is the stored form."""
        return {key: DEFINITIONS[key].stored(value) for key, value in self.changes}

    def in_force(self, section: str | None = None) -> list[Rule]:
        """The definitions that can apply under these rules, whether or not they are at their default."""
        chosen = (rule for rule in DEFINITIONS.values() if section in (None, rule.section))
        return [rule for rule in chosen if not rule.unmet(self, self[rule.key])]

    def __getitem__(self, key: str) -> Value:
        return self._values[key]

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Kept, since rules are part of the key of every cache in the scorer."""
        return hash(self.changes)

    def points(self, key: str) -> int | None:
        """A rule's number, or None where it is set to a word."""
        value = self._values[key]
        return value if isinstance(value, int) else None

    @cached_property
    def _values(self) -> dict[str, Value]:
        return {key: rule.default for key, rule in DEFINITIONS.items()} | dict(self.changes)

    @property
    def holes(self) -> int:
        return cast(int, self["holes"])

    @property
    def calls(self) -> Calls:
        return cast(Calls, self["calls"])

    @cached_property
    def wild(self) -> str | None:
        """The rank that is wild."""
        return WILD_RANKS.get(str(self["wild"])) if self["deck"] == "standard" else None

    @cached_property
    def adjusts_holes(self) -> bool:
        return any(DEFINITIONS[key].section in ("calls", "hole") for key, _ in self.changes)

    @cached_property
    def asks_who_went_out(self) -> bool:
        return any(self[key] != "none" for key in ("out_not_lowest", "out_lowest", "out_always"))

    @cached_property
    def shape(self) -> Shape:
        return Shape(*map(int, str(self["layout"]).split("x")))

    @cached_property
    def lines(self) -> tuple[Places, ...]:
        """The lines that cancel when all of one rank."""
        shape = self.shape
        if self["match"] == "all-lines":
            return shape.columns + shape.rows + shape.diagonals
        straight = {
            "columns": shape.columns,
            "rows": shape.rows,
            "columns-and-rows": shape.columns + shape.rows,
        }
        return straight.get(str(self["match"]), ())

    @cached_property
    def card_values(self) -> dict[str, int]:
        """Every card in play, with its points."""
        if self["deck"] == "play-nine":
            return {card: int(card) for card in PLAY_NINE}
        values = {card: cast(int, self[key]) for card, key in zip(RANKS, RANK_KEYS, strict=True)}
        one_eyed, joker = self.points("one_eyed_jack"), self.points("joker")
        values |= dict.fromkeys(ONE_EYED_JACKS, values["J"] if one_eyed is None else one_eyed)
        if (red := self.points("red_king")) is not None:
            values |= dict.fromkeys(RED_KINGS, red)
        return values if joker is None else values | {JOKER: joker}

    @cached_property
    def bonuses(self) -> tuple[Rule, ...]:
        """The bonus group rules that are on."""
        return tuple(rule for rule in BONUSES if rule.group and self[rule.key] != "none")


def _definition(key: str) -> Rule:
    if key in DEFINITIONS:
        return DEFINITIONS[key]
    near = get_close_matches(str(key)[:40], DEFINITIONS, n=1)
    unknown = t("There is no rule called {name}.", name=quoted(key))
    raise RuleError(key, " ".join([unknown, *(t("Did you mean {name}?", name=name) for name in near)]))


@lru_cache(maxsize=512)
def _checked(changes: tuple[tuple[str, Value], ...]) -> Rules:
    """Cached, so that games with equal rules share one set of derived tables."""
    rules = Rules(changes)
    if rules["match"] == "all-lines" and rules["layout"] != "3x3":
        raise RuleError("match", t("Diagonals (match=all-lines) need the nine-card layout, 3x3."))
    if rules.wild == JOKER and JOKER not in rules.card_values:
        raise RuleError("wild", t("Wild jokers (wild=joker) need jokers. Set what a joker is worth first."))
    if (exact := rules.points("exact_total")) and cast(int, rules["exact_total_to"]) >= exact:
        raise RuleError(
            "exact_total_to",
            t("A total of exactly {total} must drop to less than {total} (exact_total_to).", total=exact),
        )
    return rules
