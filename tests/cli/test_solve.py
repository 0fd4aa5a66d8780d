import json
from pathlib import Path

import pytest

EXAMPLE = "100 8 1 8 2 10 719"


def objects(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_letters_from_standard_input_go_on_past_a_bad_line(countdown):
    result = countdown("letters", "-", "--json", stdin="\ufeffstpbuaers\r\n12\nS T P B U A E R ?\n")
    first, bad, blank = objects(result)
    assert (first["rack"], first["best"]) == ("STPBUAERS", ["ABSTRUSE", "PASTURES", "SUBPARTS"])
    assert first.keys() == {"rack", "best", "words", "obscure", "elapsed_ms"}
    assert list(bad) == ["error"]
    assert set(first["words"]) < set(blank["words"])
    assert result.returncode == 2


def test_dealing(countdown):
    rack = objects(countdown("letters", "--vowels", 5, "--json"))[0]["rack"]
    assert (len(rack), sum(letter in "AEIOU" for letter in rack)) == (9, 5)
    tiles = objects(countdown("numbers", "--large", 3, "--json"))[0]["tiles"]
    assert (len(tiles), sum(tile > 10 for tile in tiles)) == (6, 3)


@pytest.mark.parametrize(("flags", "listed"), [((), 3), (("--all",), 6), (("--every-order",), 1392)])
def test_numbers(countdown, flags, listed):
    (solution,) = objects(countdown("numbers", *["100", "8", "1", "8", "2", "10", "->", "719"], "--json", *flags))
    expected = {"tiles": [100, 8, 1, 8, 2, 10], "value": 719, "distance": 0, "fewest_tiles": 4, "method_count": 6}
    assert solution.items() >= expected.items()
    assert len(solution["methods"]) == listed
    assert all(method["steps"][-1].endswith("= 719") for method in solution["methods"])


def test_numbers_in_words(countdown):
    out = countdown("numbers", "-", stdin="25 50 1 1 2 2 875\n100 1 1 2 2 3 100\n").stdout
    assert "875 cannot be made. 900 is just as close." in out
    assert "100 is one of the tiles." in out
    assert "can miss solutions" in countdown("numbers", "1 1 2 2 3 3 81", "--running-total").stdout


def test_check(countdown):
    lines = [(EXAMPLE, "100-10=90, x8, -1"), (EXAMPLE, "100x8=900"), ("education", "Auctioned"), ("cat", "act t")]
    stdin = "".join(json.dumps({"puzzle": puzzle, "answer": answer}) + "\n" for puzzle, answer in lines)
    right, wrong, nine, _, bad = objects(countdown("check", "-", "--json", stdin=stdin + "[]\n"))
    assert right == {"ok": True, "value": 719, "read_as": "(100 − 10) × 8 − 1", "points": 10}
    assert wrong == {"ok": False, "reason": "100 × 8 is 800, not 900"}
    assert (nine["value"], nine["points"]) == (9, 18)
    assert list(bad) == ["error"]


@pytest.mark.parametrize(
    ("args", "code", "words"),
    [
        (("check", "TRESABCDO", "trees"), 1, "there is only one E"),
        (("check", EXAMPLE, "-8+100"), 1, "minus"),
        (("define", "Abstruse"), 0, "difficult"),
        (("define", "pastrues"), 1, "not accepted"),
        (("define", "pastrues"), 1, "The nearest I have: PASTRIES, PASTURES"),
        (("define", "listen"), 0, "SILENT"),
        (("define", "color"), 1, "American spelling.\nThe British spelling is COLOUR."),
        (("define", "london"), 1, "it is a name"),
        (("define", "dont"), 1, "It is written don't."),
        (("letters", "cat", "--all"), 0, "ACT"),
    ],
)
def test_verdicts(countdown, args, code, words):
    result = countdown(*args)
    assert (result.returncode, result.stderr) == (code, "")
    assert words in result.stdout


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (("letters", "abc???"), "blanks"),
        (("letters", "--vowels", 6), "3 to 5 vowels"),
        (("letters", "abc", "--jsno"), "--jsno"),
        (("numbers", "100 25 seven 4 725"), "seven"),
        (("numbers", "--large", "x"), "--large"),
        (("numbers", EXAMPLE, "--all", "--every-order"), "--every-order"),
        (("check", EXAMPLE), "an answer"),
        (("pack", "check", "missing.csv"), "missing.csv"),
        (("play", "--format", "LXN"), "format"),
        (("play", "--seconds", 0), "5 to 600"),
        (("play", "--opponent", "god"), "champion"),
    ],
)
def test_bad_input_exits_2_with_one_line(countdown, args, cause):
    result = countdown(*args)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


def test_an_imported_list_is_used(countdown, tmp_path):
    (tmp_path / "mine.txt").write_bytes("cat\r\nat\r\ntacz\r\n".encode("utf-16"))
    assert countdown("words", "import", "mine.txt", "--out", "mine.words", "--min-length", 3).returncode == 0
    (solution,) = objects(countdown("letters", "ztca", "--json", COUNTDOWN_WORDS="mine.words"))
    assert solution["words"] == ["TACZ", "CAT"]


def test_an_import_accounts_for_its_entries(countdown, tmp_path):
    (tmp_path / "en.dic").write_text("4\nlamp/SM\njump/DGS\nshit\nNorwich/M\n")
    told = countdown("words", "import", "en.dic", "--out", "mine.gz").stdout
    for line in (
        "a Hunspell dictionary",
        "Took 3 words: JUMP, LAMP, …",
        "Left out 1 entry",
        "Norwich",
        "Warning: Only",
    ):
        assert line in told
    (report,) = objects(countdown("words", "import", "en.dic", "--out", "mine.gz", "--json"))
    assert [warning in told for warning in report.pop("warnings")] == [True, True]
    assert report == {
        "form": "hunspell",
        "language": "en",
        "out": "mine.gz",
        "taken": 3,
        "taken_examples": ["JUMP", "LAMP"],
        "definitions": 0,
        "left_out": 1,
        "left_out_by_reason": {"name": {"count": 1, "examples": ["Norwich"]}},
    }


def test_an_import_may_be_in_another_language(countdown, tmp_path):
    (tmp_path / "es.txt").write_text("año\ncoño\ncanción\nniñez\n", encoding="latin-1")
    assert "--language es" in countdown("words", "import", "es.txt", "--out", "mine.gz").stdout
    told = countdown("words", "import", "es.txt", "--out", "mine.gz", "--language", "es").stdout
    assert "Took 4 words: AÑO, CANCION, NIÑEZ, …" in told
    assert "Wrote 4 words in Spanish" in told


def test_pack_template_can_be_checked_and_never_overwrites(countdown):
    assert countdown("pack", "template", "quiz.xlsx").returncode == 0
    (checked,) = objects(countdown("pack", "check", "quiz.xlsx", "--json"))
    question, interval = checked["rounds"][3:5]
    assert (question["kind"], question["points"], question["best"]) == ("question", 5, ["Canberra"])
    assert (interval["kind"], interval["seconds"], checked["warnings"]) == ("break", 120, [])
    offered = [(each["choices"], each["answer"]) for each in checked["rounds"] if "choices" in each]
    assert offered == [(["51", "53", "55", "57"], "53")]
    again = countdown("pack", "template", "quiz.xlsx")
    assert (again.returncode, "exists" in again.stderr) == (2, True)


def test_pack_check(countdown, tmp_path):
    rounds = objects(countdown("pack", "check", Path("examples/pack.csv").absolute(), "--json"))[0]["rounds"]
    assert (
        rounds[1].items() >= {"kind": "numbers", "tiles": [100, 8, 1, 8, 2, 10], "target": 719, "seconds": 60}.items()
    )
    assert not any("warnings" in each for each in rounds)

    (tmp_path / "odd.csv").write_text("round,tiles,target,answer\nnumbers,1 1 2 2 3 3,999,\nconundrum,,,education\n")
    out = countdown("pack", "check", "odd.csv").stdout
    assert "999 cannot be made" in out
    assert "AUCTIONED and CAUTIONED" in out

    (tmp_path / "bad.csv").write_text("Quiz\n\nround,tiles\nletters,123\nletters,abcdefghi\npicture,\n")
    result = countdown("pack", "check", "bad.csv")
    assert result.returncode == 2
    assert [row in result.stderr for row in ("Row 4", "Row 5", "Row 6")] == [True, False, True]


def test_targets(countdown):
    (found,) = objects(countdown("numbers", "100", "2", "1", "--targets", "--json"))
    assert found["targets"] == [100, 101, 102, 103, 198, 199, 200, 201, 202, 300]
    assert (found["tiles"], found["count"], len(found["missed"])) == ([100, 2, 1], 10, 890)
    drawn = countdown("numbers", "100 2 1", "--targets").stdout
    assert ("10 of 900 targets" in drawn, drawn.count("█"), "\n100 ████······ " in drawn) == (True, 10, True)


@pytest.mark.parametrize(("extra", "cause"), [("--all", "cannot be used with --all"), ("= 719", "with a target")])
def test_targets_ignores_nothing_in_silence(countdown, extra, cause):
    result = countdown("numbers", "100 2 1", extra, "--targets")
    assert (result.returncode, cause in result.stderr) == (2, True)


def test_a_variant_is_solved_checked_and_dealt(countdown):
    assert objects(countdown("letters", "hkw", "--variant", "Omelette", "--json"))[0]["best"] == ["HAWK"]
    assert objects(countdown("check", "hkw", "hawks", "--variant", "omelette", "--json"))[0]["points"] == 9
    assert len(objects(countdown("letters", "--variant", "hyper", "--json"))[0]["rack"]) == 12
    unlocked = countdown("check", "7 100 8 1 2 10 719", "(100-10)x8-1", "--variant", "lockdown")
    assert (unlocked.returncode, "must use the 7" in unlocked.stdout) == (1, True)
    unknown = countdown("play", "--variant", "spicy")
    assert (unknown.returncode, "one of goatdown" in unknown.stderr) == (2, True)


def test_a_variant_is_played(countdown):
    played = countdown("play", "--variant", "omelette", "--format", "LN", stdin="")
    assert played.stdout.count("Find the shortest word") == 2
    assert "of a maximum of 20" in played.stdout


def test_a_verdict_is_translated_but_its_json_is_not(countdown, tmp_path):
    (tmp_path / "fr.po").write_text(
        'msgid ""\nmsgstr "Language: fr\\n"\n\nmsgid "there is no {tile}"\nmsgstr "il manque un {tile}"\n'
    )
    asked = ("check", "stpbuaers", "zest", "--language", "fr")
    assert "l manque un Z" in countdown(*asked, COUNTDOWN_MESSAGES="fr.po").stdout
    assert objects(countdown(*asked, "--json", COUNTDOWN_MESSAGES="fr.po")) == [
        {"ok": False, "reason": "there is no Z"}
    ]


@pytest.mark.parametrize("command", ["numbers 100 8 1 8 2 10 719", "pack template new.xlsx"])
def test_a_command_that_needs_no_words_does_not_read_the_list(countdown, command):
    assert countdown(*command.split(), COUNTDOWN_WORDS="absent.gz").returncode == 0
