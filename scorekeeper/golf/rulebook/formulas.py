"""JSON that depends on the rules. static/js/golf/formulas.ts works it out.

| formula | value |
| --- | --- |
| `["$of", key]` | that rule's value |
| `["$by", key, {value: formula}]` | the formula for its value: "#" is any number, and "*" any other |
| `["$minus", key]` | whether its value is below 0 |
| `["$difference", key, other]` | its value less the other rule's |
| `["$text", key, words]` | the words, with its value in place of {number} |
| `["$any", ...]`, `["$all", ...]` | whether any, or all, of those hold |
| `["$some", ...]` | a list of those that are not null |
| `["$masks", size, count]` | every way to choose `count` of `size` places |

Anything else stands for itself, with its parts worked out.
"""

import json
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from scorekeeper.golf.errors import RuleError
from scorekeeper.golf.rules import DEFINITIONS, Rules
from scorekeeper.golf.rules.definition import NUMBER, Value

Formula = Any
_IMPOSSIBLE = object()


def of(key: str) -> Formula:
    return ["$of", key]


def unless(key: str, value: str, formula: Formula) -> Formula:
    """Null where the rule has that value."""
    return ["$by", key, {value: None, "*": formula}]


def tabulated(keys: Sequence[str], work_out: Callable[[Rules], Any], **fixed: Value) -> Formula:
    """What `work_out` gives, as a formula, found by trying every value of these rules.

    One odd number is tried for all numbers. Wherever it turns up in a result, that is the rule's own number.
    """
    odd = {key: _odd_number(key, at) for at, key in enumerate(keys)}

    def under(chosen: Mapping[str, Value], rest: Sequence[str]) -> Formula:
        if not rest:
            try:
                rules = Rules.parse(chosen)
            except RuleError:
                return _IMPOSSIBLE
            return _with_numbers(json.loads(json.dumps(work_out(rules))), odd)
        key, *others = rest
        tried: dict[str, Value] = {word: word for word in DEFINITIONS[key].answers if isinstance(word, str)}
        tried |= {NUMBER: odd[key]} if DEFINITIONS[key].span else {}
        return _by(key, {case: under({**chosen, key: value}, others) for case, value in tried.items()})

    return under(fixed, keys)


def _odd_number(key: str, at: int) -> int:
    least, most = DEFINITIONS[key].span or (0, 0)
    return -41 - at if least < 0 else most - at


def _with_numbers(result: Any, odd: Mapping[str, int]) -> Formula:
    if isinstance(result, dict):
        return {name: _with_numbers(part, odd) for name, part in result.items()}
    if isinstance(result, list):
        return [_with_numbers(part, odd) for part in result]
    own = (
        key
        for key, number in odd.items()
        if DEFINITIONS[key].span and type(result) is int and result == number
    )
    return next(map(of, own), result)


def _by(key: str, cases: dict[str, Formula]) -> Formula:
    """The commonest case is written once."""
    texts = {case: json.dumps(formula) for case, formula in cases.items() if formula is not _IMPOSSIBLE}
    if not texts:
        return _IMPOSSIBLE
    [(usual, _)] = Counter(texts.values()).most_common(1)
    others = {case: cases[case] for case, text in texts.items() if text != usual}
    return ["$by", key, others | {"*": json.loads(usual)}] if others else json.loads(usual)
