class GolfError(ValueError):
    """Cards or rules that cannot be scored. The message is written for a player."""


class NotationError(GolfError):
    """Text that cannot be read as cards, as opposed to cards that the rules do not allow."""


class RuleError(GolfError):
    """A rule or value that is refused. `key` says which, so a form can show it beside its field."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key
