"""Faults that the simulation must be able to catch, each as the replacements that put it into the code."""

PHONES, LEDGER = "scorekeeper/services/phones", "static/js/ledger"

FAULTS = {
    "a restore takes scores off the phone too": [
        (f"{PHONES}/arrivals.py", " and (not mark or mark in game.trail)", ""),
    ],
    "half of a phone’s work lands before the question": [
        (
            f"{PHONES}/arrivals.py",
            "        arrival = weigh(message, sender, in_part)\n",
            "        arrival, part = weigh(message, sender, in_part), weigh(message, sender, True)\n"
            "        if arrival.state == 'conflicts' and part.state == 'fits':\n"
            "            _land(part, message, sender)\n",
        ),
    ],
    "keep both settles nothing": [(f"{PHONES}/finding.py", "    if apart and game and", "    if False and")],
    "an ending cuts short what it has not seen": [
        (f"{PHONES}/merging.py", 'dict.fromkeys(_across_an_ending(held, merged), "")', "{}"),
    ],
    "a rematch is known by its night and its names": [
        (
            f"{LEDGER}/ledger.ts",
            'const uid = game.rematch_uid ?? uidAfter(game.uid ?? "");',
            "const initials = seats.map((seat) => seat.name[0]);\n"
            "const uid = [game.uid?.slice(-40), this.clock.tonight(), ...initials].join();",
        ),
        (f"{PHONES}/finding.py", "game = lists.rematch_of(parent)", "pass"),
    ],
    "a rematch’s seats are known by position": [
        (
            f"{LEDGER}/ledger.ts",
            "game.seats.filter(({ left }) => left === null)",
            "game.seats.filter(({ left }) => left === null).map((seat, at) => ({ ...seat, key: `${at}` }))",
        ),
        (f"{PHONES}/arrivals.py", 'kind_of(e.place) == "who" and e.place in held', "False"),
        (f"{PHONES}/arrivals.py", "finding.seat_keys(steps, held, people)", "{}"),
    ],
    "adjusting a disputed score takes the other side’s": [
        (
            f"{LEDGER}/ledger.ts",
            "const edits = editsFor(game, action, known);",
            'const disputed = (action.kind === "adjust" && game.question?.conflicts) || [];\n'
            "const theirs = Object.fromEntries(disputed.map(({ place, theirs }) => [place, theirs]));\n"
            "const edits = editsFor({ ...game, places: { ...game.places, ...theirs } }, action, known);",
        ),
    ],
    "a merged player takes the other’s name and seat": [
        (f"{PHONES}/people.py", 'self.name(seats[seat]) != seats[seat]["name"]', "0"),
    ],
    "a fast clock dates a game": [
        (f"{LEDGER}/clock.ts", "this.#own() + (last?.error ?? 0)", "this.#own()"),
        (f"{PHONES}/arrivals.py", "begun = begun._replace(night=tonight)", "pass"),
    ],
}
