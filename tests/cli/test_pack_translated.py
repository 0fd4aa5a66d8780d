import json

import openpyxl
import pytest

from tests.test_translation import HEADER

MESSAGES = """
msgid "the column {heading}"
msgstr "la colonne {heading}"

msgid "{column:capital} is not used."
msgstr "On ignore {column}."

msgid "target: for a numbers round."
msgstr "target : le compte à trouver."
"""


@pytest.fixture
def in_french(countdown, tmp_path):
    (tmp_path / "fr.po").write_text(HEADER + MESSAGES, encoding="utf-8")
    return lambda *args: countdown(*args, "--language", "fr", COUNTDOWN_MESSAGES=str(tmp_path / "fr.po")).stdout


def test_a_check_is_translated_but_its_json_is_not(in_french, tmp_path):
    (tmp_path / "pack.csv").write_text("round,notes\nletters,easy\n")
    assert "On ignore la colonne «\u00a0notes\u00a0»." in in_french("pack", "check", "pack.csv")
    checked = json.loads(in_french("pack", "check", "pack.csv", "--json"))
    assert checked["warnings"] == ['The column "notes" is not used.']


def test_a_template_with_translated_notes_is_still_a_pack(in_french, tmp_path):
    in_french("pack", "template", "quiz.xlsx")
    assert ("target : le compte à trouver.",) in openpyxl.load_workbook(tmp_path / "quiz.xlsx")["Notes"].values
    checked = json.loads(in_french("pack", "check", "quiz.xlsx", "--json"))
    assert (len(checked["rounds"]), checked["warnings"]) == (10, [])
