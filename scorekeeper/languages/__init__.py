"""Every language but English. Each is one gettext catalogue in this folder, which is read as it is."""

import json
from datetime import date
from functools import cache, cached_property
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale, dates, lists, numbers
from babel.messages import Catalog, mofile, pofile

from scorekeeper.golf.language import ENGLISH, Language

FOLDER = Path(__file__).parent


class Translated(Language):
    def __init__(self, path: Path) -> None:
        self.path, self.code = path, path.stem

    @cached_property
    def locale(self) -> Locale:
        return Locale.parse(self.code, sep="-")

    @cached_property
    def name(self) -> str:  # type: ignore[override]
        own = self.locale.display_name or self.code
        return own[0].upper() + own[1:]

    @cached_property
    def catalogue(self) -> Catalog:
        with self.path.open("rb") as file:
            return pofile.read_po(file)

    @cached_property
    def messages(self) -> GNUTranslations:  # type: ignore[override]
        compiled = BytesIO()
        mofile.write_mo(compiled, self.catalogue)
        return GNUTranslations(BytesIO(compiled.getvalue()))

    def listed(self, items: list[str], either: bool) -> str:
        return lists.format_list(items, "or" if either else "standard", self.locale)

    def ordinal_form(self, place: int) -> str:
        return self.locale.ordinal_form(place)

    def date(self, value: date, skeleton: str) -> str:
        if len(set(skeleton)) == 1:  # a month or a weekday by itself is a pattern too
            return dates.format_date(value, skeleton, self.locale)
        return dates.format_skeleton(skeleton, value, locale=self.locale)

    def figure(self, value: float, decimals: int) -> str:
        return numbers.format_decimal(value, f"#,##0.{'0' * decimals}".rstrip("."), self.locale)

    def for_script(self, script: str) -> dict[str, str | dict[str, str]]:
        """The messages whose English stands in it. A plural has a text for each of Unicode's forms."""
        counts = {self.locale.plural_form(count): count for count in range(120, -1, -1)}
        found: dict[str, str | dict[str, str]] = {}
        for message in self.catalogue:
            english = message.id if isinstance(message.id, str) else message.id[0]
            if not english or json.dumps(english, ensure_ascii=False) not in script:
                continue
            if message.pluralizable:
                many = message.id[1]
                found[f"{english}|{many}"] = {
                    form: self.messages.ngettext(english, many, n) for form, n in counts.items()
                }
            elif message.context:
                found[f"{message.context}|{english}"] = self.messages.pgettext(message.context, english)
            else:
                found[english] = self.messages.gettext(english)
        return found


@cache
def every() -> dict[str, Language]:
    """By code, with English first."""
    return {each.code: each for each in (ENGLISH, *map(Translated, sorted(FOLDER.glob("*.po"))))}
