from scorekeeper.golf.words import tn


def counted_games(count: int) -> str:
    return tn("{count} game", "{count} games", count)
