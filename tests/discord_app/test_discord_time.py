import logging
import time

import pytest

from bot.discord_app.discord_time import DiscordTime


class Machine:
    """Its two clocks, which the test moves. Discord's reads 5000 when the steady one reads 0."""

    def __init__(self):
        self.steady, self.fast = 0.0, 0.0

    @property
    def discord(self):
        return 5000 + self.steady


@pytest.fixture
def machine(monkeypatch):
    machine = Machine()
    monkeypatch.setattr(time, "monotonic", lambda: machine.steady)
    monkeypatch.setattr(time, "time", lambda: machine.discord + machine.fast)
    return machine


@pytest.mark.parametrize("fast", [-3600, -35, 10, 3600])
def test_one_request_sets_it_right_and_the_log_warns_once(machine, caplog, fast):
    machine.fast = fast
    clock, settings = DiscordTime(), []
    clock.when_set = settings.append
    for _ in range(3):
        asked_at, stamp = machine.steady, machine.discord + 0.05
        machine.steady += 0.1
        clock.saw(stamp, asked_at)
        assert clock.now() == pytest.approx(machine.discord, abs=0.06)
    assert settings == [pytest.approx(-fast, abs=0.06)]
    assert [(record.levelno, f"{abs(fast)} s" in record.message) for record in caplog.records] == [
        (logging.WARNING, True)
    ]


def test_it_is_moved_by_neither_a_jump_nor_a_late_interaction_nor_a_slow_request(machine):
    clock = DiscordTime()
    machine.steady, machine.fast = 60, -3600
    clock.saw(machine.discord - 30)
    clock.saw(machine.discord - 5, asked_at=50)
    assert clock.now() == machine.discord
