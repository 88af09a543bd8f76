import pytest

from scorekeeper.golf import GolfError
from scorekeeper.golf.badges import clean_badge, initials


@pytest.mark.parametrize("name, badge", [
    ("north", "No"), ("North by East", "NE"), ("N", "N"), ("(East)", "Ea"), ("北 東", "北"),
    ("🦊!", "🦊"), ("?", "?"), ("GP", "GP"),
])  # fmt: skip
def test_initials(name, badge):
    assert initials(name) == badge


@pytest.mark.parametrize("badge", ["", "N", "Ñ2", "की", "🦊", "♥️", "👍🏽", "🇳🇿", "👩‍👩‍👧"])
def test_a_badge_is_one_emoji_or_two_letters(badge):
    assert clean_badge(f" {badge} ") == badge


@pytest.mark.parametrize("typed", ["NEW", "🦊🦊", "N🦊", "<", "\u200d", "N" + "\u0301" * 9])
def test_anything_else_is_refused(typed):
    with pytest.raises(GolfError, match="one emoji, or one or two letters"):
        clean_badge(typed)
