"""A server's settings."""

from bot.game.house import HouseRules
from bot.render.cards import Card
from bot.render.text import lines, listed


def settings_card(house: HouseRules) -> Card:
    def yes_no(value: bool) -> str:
        return "yes" if value else "no"

    def ruled(allow: bool) -> str:
        return listed(sorted(word for word, value in house.rulings.items() if value is allow)) or "none"

    settings = {
        "Format": house.format,
        "Clock": f"{house.seconds} seconds, and half as long again for numbers",
        "Scoring": house.scoring,
        "Obscure words count": yes_no(house.obscure),
        "Numbers difficulty": house.difficulty or "any",
        "Solvable numbers only": yes_no(house.solvable_only),
        "Text-only boards": yes_no(house.text_only),
        "Who may start games": f"<@&{house.starter_role}> and moderators" if house.starter_role else "anyone",
        "Officials": f"<@&{house.officials_role}> and moderators" if house.officials_role else "moderators",
        "Where": ", ".join(f"<#{channel}>" for channel in house.channels) or "any channel",
        "Words allowed": ruled(True),
        "Words rejected": ruled(False),
    }
    return Card(lines("## This server's settings", *(f"**{label}:** {value}" for label, value in settings.items())))
