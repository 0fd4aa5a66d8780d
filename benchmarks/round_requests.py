"""Count the requests that a game makes outside interaction replies: those that Discord's 50 a second limits.

The games have the usual clocks and nobody skips, so this takes about three minutes.
"""

import asyncio
from collections import Counter
from random import Random

from benchmarks.answers import answers_to
from benchmarks.report import Figure, show
from benchmarks.rig import Channel, countdown, posted_at

FORMAT = "LLNC"
GLOBAL_LIMIT = 50
PICK_SECONDS = 3


async def _play(channel: Channel, picks: str, players: int) -> Figure:
    """The first player alone gets the conundrum, and nobody else can catch up, so there is no tie-break."""
    discord, rng = channel.discord, Random(1)
    people = [discord.user, *(discord.add_user(f"player{n}") for n in range(1, players))]
    opening = await channel.say("game start", format=FORMAT, picks=picks)
    for number, kind in enumerate(FORMAT, 1):
        if picks == "players" and kind != "C":
            pick = await channel.next_post(f"### Round {number} of")
            picker = next(person for person in people if f"**{person['username']}**" in pick.text)
            await asyncio.sleep(PICK_SECONDS)
            await discord.click(pick, label="4 vowels" if kind == "L" else "1 large", by=picker)
        text = answers_to(await channel.next_post(f"Round {number} of"), rng)[-1][0]
        for person in people[:1] if kind == "C" else people:
            await channel.say("answer", text=text, by=person)
        await channel.next_post(" results\n")
    seconds = posted_at(await channel.next_post("🏁")) - posted_at(opening)
    await asyncio.sleep(2)
    made = Counter(call.method for call in discord.calls if call.path.startswith(f"/channels/{channel.place.id}/"))
    detail = (
        f"{made['POST']} posts, {made['PATCH']} edits and {made['DELETE']} deletions in {seconds:.0f} s, "
        f"so {GLOBAL_LIMIT * seconds / made.total():.0f} such games fit"
    )
    return Figure(f"picks:{picks}, {players} players", made.total() / len(FORMAT), None, detail)


async def measure() -> list[Figure]:
    cases = [(picks, players) for picks in ("auto", "players") for players in (3, 100)]
    async with countdown() as bot:
        channels = bot.discord.channels(len(cases))
        await bot.start()
        at_start = len(bot.discord.calls)
        figures = await asyncio.gather(*(_play(each, *case) for each, case in zip(channels, cases, strict=True)))
        routes = Counter(call.path.split("/")[1] for call in bot.discord.calls[at_start:])
    others = routes.total() - routes["channels"] - routes["interactions"] - routes["webhooks"]
    return [*figures, Figure("Requests of any other kind", others)]


if __name__ == "__main__":
    show(f"Requests for each round of {FORMAT}", asyncio.run(measure()))
