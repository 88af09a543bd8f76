"""An entry typed as text: the keypad's stand-in without JavaScript, and the way to correct one."""

import re

from wtforms import IntegerField, StringField
from wtforms.validators import InputRequired
from wtforms.widgets import HiddenInput

from scorekeeper.services import entering
from scorekeeper.services.errors import Conflict
from scorekeeper.storage.devices import Visit
from scorekeeper.web.forms import Form, refusals_beside


class TypedForm(Form):
    cards = StringField(
        "Cards, row by row, or just the total", [InputRequired("Type the cards or the total.")]
    )
    replaces = IntegerField(widget=HiddenInput(), default=0)

    def save(self, visit: Visit, hole: int, seat: int) -> bool:
        if not self.validate_on_submit():
            return False
        text = (self.cards.data or "").strip().replace("−", "-")
        points = int(text) if re.fullmatch(r"-[0-9]{1,4}|\+?[0-9]{1,3}", text) else None
        with refusals_beside(self.cards):
            try:
                entering.save_entry(
                    visit.game_id,
                    hole,
                    seat,
                    layout=text if points is None else None,
                    points=points,
                    replaces=self.replaces.data or 0,
                    author=visit.author,
                )
            except Conflict as conflict:
                theirs = conflict.cell.layout or f"{conflict.cell.points} points"
                self.cards.errors = [f"{conflict} Theirs is {theirs}. Save again to replace it with yours."]
                self.replaces.raw_data = [str(conflict.version)]
        return not self.cards.errors
