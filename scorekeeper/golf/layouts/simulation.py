"""Plays six-card holes from a shuffled deck, by a simple strategy that sees only face-up cards."""

from random import Random
from typing import NamedTuple

from scorekeeper.golf.layouts.cards import JOKER, RANKS
from scorekeeper.golf.layouts.layout import Layout
from scorekeeper.golf.rules import Rules

_WIDTH, _SIZE = 3, 6
_OPPOSITE = (3, 4, 5, 0, 1, 2)


class Temperament(NamedTuple):
    content_with: int  # the dearest card that they will lay on a face-down one
    slips: float  # how often they overlook a good move


class Hand:
    """A player's cards, and what they would do with another."""

    def __init__(self, cards: list[str], temperament: Temperament, values: dict[str, int]) -> None:
        self.cards, self.temperament, self.values = cards, temperament, values
        self.up, self.down = [0, 1], [2, 5, 4, 3]

    def place_for(self, card: str) -> int | None:
        """Complete a pair; or else replace a much dearer card; or else try a cheap card on a hidden one."""
        cards, values = self.cards, self.values
        dearest, most = None, values[card] + 3
        for place in self.up:
            opposite = _OPPOSITE[place]
            if opposite in self.up and cards[opposite] == cards[place]:
                continue
            if cards[place] == card and values[card] >= 0:
                return opposite
            if values[cards[place]] > most:
                dearest, most = place, values[cards[place]]
        if dearest is None and values[card] <= self.temperament.content_with:
            return self.down[0]
        return dearest

    def swap(self, place: int, card: str) -> str:
        if place in self.down:
            self.down.remove(place)
            self.up.append(place)
        self.cards[place], replaced = card, self.cards[place]
        return replaced


def play_hole(players: list[Temperament], first: int, rules: Rules, random: Random) -> list[Layout]:
    """Each player's layout once someone has gone out. `first` is the index of the one who starts."""
    stock = [*RANKS * 4, *([JOKER] * 2 if JOKER in rules.card_values else [])]
    random.shuffle(stock)
    hands = [Hand([stock.pop() for _ in range(_SIZE)], each, rules.card_values) for each in players]
    discards, turn = [stock.pop()], first
    while True:
        hand = hands[turn % len(hands)]
        if not stock:
            stock, discards = discards[:-1], discards[-1:]
            random.shuffle(stock)
        _take_turn(hand, stock, discards, random)
        if not hand.down:
            return [Layout(tuple(each.cards), _WIDTH) for each in hands]
        turn += 1


def _take_turn(hand: Hand, stock: list[str], discards: list[str], random: Random) -> None:
    slip = random.random() < hand.temperament.slips
    if not slip and (place := hand.place_for(discards[-1])) is not None:
        card = discards.pop()
    else:
        card = stock.pop()
        place = hand.down[0] if slip else hand.place_for(card)
    discards.append(card if place is None else hand.swap(place, card))
