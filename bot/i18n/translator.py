"""The translator puts messages into one language."""

from collections.abc import Iterable
from datetime import date, time
from functools import lru_cache
from gettext import NullTranslations

from babel import Locale, dates, lists, numbers

from bot.i18n.commands import CommandIds, link_commands
from bot.i18n.escaping import CUSTOM_EMOJI, as_text, is_visible
from bot.i18n.message import Message, Plural, Term
from bot.i18n.values import (
    Chips,
    Currency,
    DateAndTime,
    Duration,
    Moment,
    Name,
    Percent,
    Signed,
    stand_in_digits,
)

_LONGEST_NAME = 32


class Translator:
    """A translator renders messages in one language, and is named `t` by convention.

    It is always passed along, because a table outlives the click that drew it.
    """

    def __init__(
        self,
        locale: Locale,
        catalogue: NullTranslations,
        currency: str = "",
        commands: CommandIds | None = None,
    ) -> None:
        self.locale, self._catalogue = locale, catalogue
        self._currency, self._commands = currency, commands or {}

    def using(self, currency: str, commands: CommandIds | None = None) -> "Translator":
        """Return a translator that uses a server's own word for chips, and links commands."""
        return Translator(self.locale, self._catalogue, currency, commands)

    @property
    def plain(self) -> "Translator":
        """Return a translator for places that show neither custom emoji nor linked commands.

        Those are buttons, menus, forms, suggestions, titles, footers and alt text.
        """
        return self.using(CUSTOM_EMOJI.sub(r"\1", self._currency))

    def __call__(self, message: str | Message, /, **values: object) -> str:
        if isinstance(message, str):
            text = self._catalogue.gettext(message)
        else:
            text, values = self._look_up(message), message.values | values
        text = link_commands(text, self._commands)  # before people's own words are put in
        return text.format_map({name: self.show(value) for name, value in values.items()})

    def show(self, value: object) -> str:
        """Format a value for a message, by its type. A string is returned unchanged."""
        match value:
            case str():
                return value
            case int():
                return self._number(value)
            case float():
                return self._number(value, 1)
            case Message():
                return self(value)
            case Name(display_name):
                return self._name(display_name)
            case Chips(count):
                return self._chips(count)
            case Currency():
                return self._currency or self(Term("the usual currency", "chips"))
            case Signed(amount, decimals):
                sign = "+" if amount > 0 else "−" if amount < 0 else "±"
                return sign + self._number(abs(amount), decimals if amount else 0)
            case Percent(fraction, decimals):
                return self._percent(fraction, decimals)
            case Duration(seconds):
                return self._duration(round(seconds))
            case Moment(timestamp):
                return f"<t:{round(timestamp)}:R>"
            case DateAndTime(timestamp):
                return f"<t:{round(timestamp)}:F>"
            case date():
                return dates.format_skeleton("yMMMd", value, locale=self.locale)
            case time():
                return dates.format_time(value, "short", locale=self.locale)
            case list():
                return lists.format_list([self.show(item) for item in value], locale=self.locale)
        raise TypeError(f"a message cannot show {value!r}")

    def series(self, items: Iterable[object]) -> str:
        """Join the items with no "and". To get an "and", pass a list to `show`."""
        return self(Term("between the items of a series", ", ")).join(map(self.show, items))

    def _look_up(self, message: Message) -> str:
        if isinstance(message, Plural):
            return self._catalogue.ngettext(message.text, message.many, message.count)
        if message.context:
            return self._catalogue.pgettext(message.context, message.text)
        return self._catalogue.gettext(message.text)

    def _number(self, number: float, decimals: int = 0) -> str:
        return _format_number(number, decimals, self.locale)

    def _chips(self, count: float) -> str:
        if self._currency:
            return self("{count} {currency}", count=count, currency=self._currency)
        if isinstance(count, int):
            return self(Plural("{count} chip", "{count} chips", count))
        return self(Term("an amount with decimals", "{count} chips", count=count))

    def _percent(self, fraction: float, decimals: int) -> str:
        pattern = self.locale.percent_formats[None].pattern.replace(
            "0", f"0.{'0' * decimals}".rstrip(".")
        )
        return numbers.format_percent(fraction, pattern, self.locale).replace("-", "−")

    def _duration(self, seconds: int) -> str:
        if seconds >= 120 and not seconds % 60:
            return self(Plural("{count} minute", "{count} minutes", seconds // 60))
        return self(Plural("{count} second", "{count} seconds", seconds))

    def _name(self, display_name: str) -> str:
        if not display_name:
            return self(Message("Deleted player"))
        if digits := stand_in_digits(display_name):
            return self(Message("Player {digits}", digits=digits))
        if not is_visible(display_name):
            return self(Message("Player"))
        return as_text(display_name, _LONGEST_NAME)


@lru_cache(maxsize=4096)  # a table shows the same few numbers on every click
def _format_number(number: float, decimals: int, locale: Locale) -> str:
    pattern = f"#,##0.{'0' * decimals}" if decimals else None
    return numbers.format_decimal(number, pattern, locale)


ENGLISH = Translator(Locale("en", "US"), NullTranslations())
