"""A server's settings."""

from bot.game.days import local
from bot.game.house_rules import HouseRules
from bot.render.kit.cards import Card, Heading, Listing
from bot.render.kit.spans import Bold, Channel, Role, Text, joined
from solvers.wording import listed


def settings_card(house: HouseRules, now: float) -> Card:
    def yes_no(value: bool) -> str:
        return "yes" if value else "no"

    def ruled(allow: bool) -> str:
        return listed(sorted(word for word, value in house.rulings.items() if value is allow)) or "none"

    def moderators_and(role: int | None, otherwise: str) -> Text:
        return Text(Role(role), " and moderators") if role else Text(otherwise)

    daily = Text("in ", Channel(house.daily_channel), f" at {house.daily_time:%H:%M}") if house.daily_channel else None
    settings: dict[str, str | Text] = {
        "Format": house.format,
        "Clock": f"{house.seconds} seconds, and half as long again for numbers",
        "Scoring": house.scoring,
        "Obscure words count": yes_no(house.obscure),
        "Numbers difficulty": house.difficulty or "any",
        "Solvable numbers only": yes_no(house.solvable_only),
        "Text-only boards": yes_no(house.text_only),
        "Who may start games": moderators_and(house.starter_role, "anyone"),
        "Officials": moderators_and(house.officials_role, "moderators"),
        "Where": joined(", ", map(Channel, house.channels)) or "any channel",
        "Time zone": f"{house.zone}, where it is {local(now, house.zone):%H:%M}",
        "The daily is posted": daily or "nowhere",
        "Words allowed": ruled(True),
        "Words rejected": ruled(False),
    }
    lines = (Text(Bold(f"{label}:"), " ", value) for label, value in settings.items())
    return Card(Heading("This server's settings"), Listing(lines))
