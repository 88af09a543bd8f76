"""Sheets in the language being spoken. Its headings come from its catalogue, and its months from Babel."""

from datetime import date

import pytest

from scorekeeper import languages
from scorekeeper.golf.language import speaking
from tests.support import catalogues
from tests.support.transfer import read, totals

HEADINGS = {
    "date, day, night": "Datum, Data, Fecha, Día",
    "game, match": "Spiel, Partida",
    "hole, round, hand, deal": "Loch, Runde, Manche, Mano, Ronda",
    "player, players, name, names": "Spieler, Joueur, Nombre",
    "points, score, cards": "Punkte, Puntos",
    "total, sum, subtotal, final score": "Gesamt, Totale",
    "winner, rules, dealer, rank, average": "Sieger, Regeln, Règles, Schnitt",
    "note, notes, comment, remarks": "Notiz, Nota",
    "location, venue, where": "Ort",
}
GAME = {"North": 16, "East": 9}


@pytest.fixture(scope="module")
def language(tmp_path_factory):
    def under(code):
        path = tmp_path_factory.mktemp("languages") / f"{code}.po"
        catalogues.write(path, lambda message: HEADINGS.get(message.id))
        return languages.Translated(path)

    return {code: under(code) for code in ("de", "fr", "es", "it")}


@pytest.mark.parametrize(
    "text",
    [
        "Runde,North,East\n1,12,7\n2,4,2\nGesamt,16,9\nSchnitt,8,4\n",
        "Spieler,Loch 1,Loch 2,Gesamt\nNorth,12,4,16\nEast,7,2,9\n",
        "Joueur,Manche 1,Manche 2,Regles\nNorth,12,4,Standard\nEast,7,2,Standard\n",
        "Dia,Partida,Mano,Nombre,Puntos\n14/3/25,1,1,North,12\n,1,1,East,7\n,1,2,North,4\n,1,2,East,2\n",
        "Datum,Spieler,Punkte,Sieger\n14.3.25,North,16,East\n14.3.25,East,9,East\n",
        "Data,Spiel,North,East,Totale\n14.3.25,1,16,9,25\n",
        "Spieler,Spiel 1\nNorth,16\nEast,9\n",
    ],
)
def test_the_usual_headings_need_no_question(language, text):
    with speaking(language["de"]):
        assert totals(read(text)) == [GAME]


def test_a_nights_place_and_note_are_kept(language):
    with speaking(language["de"]):
        [night] = read("Datum,North,East,Ort,Notiz\n14.3.25,46,59,Porch,Rain\n").nights.values()
    assert (night.place, night.note) == ("Porch", "Rain")


@pytest.mark.parametrize("name", ["Mano", "Data", "Ronda", "Spiel"])
@pytest.mark.parametrize(
    "text",
    [
        "Hole,{},East\n1,1,7\n2,15,2\n",
        "Date,{},East\n2025-03-14,16,9\n",
        "Player,1,2\n{},12,4\nEast,7,2\n",
        "Player,Total\n{},16\nEast,9\n",
        "{}: 12, 4\nEast: 7, 2\n",
    ],
)
def test_a_player_whose_name_is_a_heading_stays_a_player(language, name, text):
    with speaking(language["es"]):
        assert totals(read(text.format(name))) == [{name: 16, "East": 9}]


@pytest.mark.parametrize(
    "code, written, day",
    [
        ("de", "14. März 2025", date(2025, 3, 14)),
        ("de", "Fr. 3. Okt. 25", date(2025, 10, 3)),
        ("fr", "1er août 2025", date(2025, 8, 1)),
        ("fr", "mar. 11 fevr. 2025", date(2025, 2, 11)),
        ("es", "14 de enero de 2025", date(2025, 1, 14)),
        ("it", "1° giugno 2025", date(2025, 6, 1)),
        ("it", "14-dic-25", date(2025, 12, 14)),
        ("it", "14 May 2025", date(2025, 5, 14)),
    ],
)
def test_months(language, code, written, day):
    with speaking(language[code]):
        assert read(f"Date;North;East\n{written};46;59\n").games[0].played_on == day


def test_one_language_leaves_nothing_behind_for_the_next(language):
    text = "Date,North,Punkte\n14. Mai 2025,46,59\n"
    with speaking(language["de"]):
        assert totals(read(text)) == [{"North": 46}]
    assert read(text).errors
    assert "Punkte" in read(text).names.values()
