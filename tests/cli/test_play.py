import os
import pty
import re
from pathlib import Path

from solvers import closest, read_puzzle, solve_letters
from tests.forking import launch
from tests.harness import COUNTDOWN


def test_piped_answers_play_the_seeded_game(countdown, tmp_path):
    game = ("play", "--format", "LNC", "--seed", 7)
    seen = countdown(*game).stdout
    rack, anagram = (solve_letters(tiles) for tiles in dict.fromkeys(re.findall(r"^(?:[A-Z] ){8}[A-Z]$", seen, re.M)))
    puzzle = read_puzzle(re.search(r"^.* Target \d+$", seen, re.M)[0])
    result = countdown(*game, stdin=f"{rack.best[0]}\n{closest(puzzle).expression}\n{anagram.best[0]}\n")
    assert (result.returncode, result.stderr) == (0, "")
    assert re.search(r"Player \d+ pts \(100%\)", result.stdout)
    assert not list(tmp_path.iterdir())


def test_a_computer_opponent_plays(countdown):
    assert "Computer (champion) wins!" in countdown("play", "--opponent", "Champion", "--seed", 1).stdout


def test_at_a_terminal_there_are_picks_a_clock_and_second_tries(tmp_path):
    ours, theirs = pty.openpty()
    command = [COUNTDOWN, "play", "--format", "L", "--seconds", "600", "--seed", "2"]  # no obscure word is longer
    with os.fdopen(theirs, "r+b", buffering=0) as terminal:
        game = launch(command, env={"NO_COLOR": "1"}, cwd=tmp_path, stdin=terminal, stdout=terminal, stderr=terminal)

    def read_until(words):
        seen = b""
        while words.encode() not in seen:
            seen += os.read(ours, 4096)
        return seen.decode(errors="ignore")

    try:
        read_until("vowels: ")
        os.write(ours, b"5\n")
        rack = re.search(r"(?:[A-Z] ){8}[A-Z]", read_until("█"))[0]
        os.write(ours, b"qqqq\n")
        read_until("Your answer")
        os.write(ours, solve_letters(rack).words[-1].encode() + b"\n")
        read_until("Enter locks in")
        os.write(ours, solve_letters(rack).best[0].encode() + b"\n")
        read_until("Enter locks in")
        os.write(ours, b"\n")
        read_until("(100%)")
        assert sum(letter in "AEIOU" for letter in rack) == 5
        assert game.wait(20) == 0
    finally:
        game.kill()
        os.close(ours)


def test_a_game_ends_when_nobody_is_reading_it(tmp_path):
    with (tmp_path / "errors").open("w+b") as errors, Path(os.devnull).open("rb") as nothing:
        reading, writing = os.pipe()
        with os.fdopen(writing, "wb") as pipe:
            game = launch([COUNTDOWN, "play"], env={}, cwd=tmp_path, stdin=nothing, stdout=pipe, stderr=errors)
        with os.fdopen(reading, "rb") as pipe:  # as `head` does
            assert any(b"rounds" in line for line in pipe)
        try:
            assert game.wait(30) == 0
        finally:
            game.kill()
    assert (tmp_path / "errors").read_bytes() == b""
