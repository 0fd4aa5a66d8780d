"""The pacer, on an event loop whose time leaps to whatever is due next."""

import asyncio
import selectors
import time
from random import Random

import pytest

from bot.discord_app.pacer import BAN_SECONDS, MOST_REFUSALS, PLACES, Pacer
from bot.services.stage import Urgency


@pytest.fixture
def run(monkeypatch):
    class Leaping(selectors.SelectSelector):
        now = 0.0

        def select(self, timeout=None):
            assert timeout is not None, "everything is waiting for ever"
            Leaping.now += timeout
            return []

    with monkeypatch.context() as patch:
        patch.setattr(time, "monotonic", lambda: Leaping.now)
        with asyncio.Runner(loop_factory=lambda: asyncio.SelectorEventLoop(Leaping())) as runner:
            yield runner.run


async def send(pacer, urgency, there=0.1, back=0.1):
    """Returns when it reached Discord."""
    async with pacer.cue(urgency), pacer.request():
        await asyncio.sleep(there)
        arrived_at = time.monotonic()
        await asyncio.sleep(back)
    return arrived_at


def busiest_second(arrivals):
    return max(sum(start <= each < start + 1 for each in arrivals) for start in arrivals)


@pytest.mark.parametrize(("share", "most"), [(1, 48), (0.5, 24), (0.001, 1)])
def test_no_second_at_discord_has_more_than_this_processs_share(run, share, most):
    async def burst():
        pacer, rng = Pacer(), Random(1)
        pacer.share = share
        return await asyncio.gather(
            *(send(pacer, rng.choice(list(Urgency)), rng.uniform(0, 0.9), rng.uniform(0, 0.5)) for _ in range(400))
        )

    assert 0.8 * most <= busiest_second(run(burst())) <= most


def test_the_most_urgent_go_first_and_the_rest_in_the_order_that_they_came(run):
    async def held_up():
        pacer = Pacer()
        pacer.share = 0.001
        pacer.hold(5)
        return await asyncio.gather(*(send(pacer, urgency) for urgency in [*reversed(Urgency), Urgency.RESULTS]))

    clock, notice, results, round_, more_results = run(held_up())
    assert 5 < round_ < results < more_results < notice < clock


def test_a_round_does_not_wait_behind_a_flood_of_notices(run):
    async def flood():
        pacer = Pacer()
        notices = asyncio.gather(*(send(pacer, Urgency.NOTICE) for _ in range(500)))
        await asyncio.sleep(3)
        has_room, board = pacer.has_room(Urgency.CLOCK), await send(pacer, Urgency.ROUND)
        return has_room, board, max(await notices)

    has_room, board, last_notice = run(flood())
    assert (has_room, board) == (False, pytest.approx(3.1))
    assert last_notice < 15


@pytest.mark.parametrize("how", ["hang", "sit on their turn", "give up"])
def test_those_that_do_not_finish_hold_nothing_up_for_long(run, how):
    async def stuck(pacer):
        async with pacer.cue(Urgency.ROUND):
            if how == "hang":
                async with pacer.request():
                    await asyncio.sleep(300)
            await asyncio.sleep(300)

    async def behind_them():
        pacer = Pacer()
        tasks = [asyncio.create_task(stuck(pacer)) for _ in range(PLACES[Urgency.ROUND])]
        await asyncio.sleep(0)
        for task in tasks if how == "give up" else ():
            task.cancel()
        return await send(pacer, Urgency.NOTICE)

    assert run(behind_them()) < 2.2


def test_every_request_in_a_turn_takes_a_place(run):
    async def retrying():
        pacer, sent = Pacer(), []
        async with pacer.cue(Urgency.ROUND):
            for _ in range(100):
                async with pacer.request():
                    sent.append(time.monotonic())
        return sent

    assert busiest_second(run(retrying())) == PLACES[Urgency.ROUND]


def test_it_is_near_a_ban_until_the_refusals_are_ten_minutes_old(run):
    async def refused():
        pacer, seen = Pacer(), []
        pacer.share = 0.5
        for times, wait in ((MOST_REFUSALS // 2 - 1, 0), (1, BAN_SECONDS - 1), (0, 2)):
            for _ in range(times):
                pacer.note_refusal()
            await asyncio.sleep(wait)
            seen.append(pacer.is_near_a_ban())
        return seen

    assert run(refused()) == [False, True, False]
