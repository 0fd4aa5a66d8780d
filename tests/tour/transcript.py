"""All that the bot showed in a story: as text to compare, and as strings to scan."""

import hashlib
import io
import re
from typing import NamedTuple

import openpyxl

COMPONENTS = {
    1: "row",
    2: "button",
    3: "list",
    4: "box",
    5: "user menu",
    6: "role menu",
    9: "section",
    10: "text",
    11: "thumbnail",
    12: "gallery",
    13: "file",
    14: "separator",
    17: "container",
    18: "field",
    19: "upload",
}
WORDED = ("content", "label", "description", "placeholder", "value")
NOT_SHOWN = ("type", "id", "components", "component", "accessory", "items", "media", "file", "options")
COMMAND_PARTS = ("name", "description", "name_localizations", "description_localizations", "options", "choices")
IDS = re.compile(r"\bfade[0-9a-f]{12}(?:[0-9a-f]{48})?|\b\d{19}\b")
SOLVING_TIME = re.compile(r"\d+\.\d+(?= ms\b)")  # the one thing that is measured by a clock that still runs


class Shown(NamedTuple):
    where: str  # the step, and then the part, as in "12 ALICE uses /help > button label"
    text: str


class Transcript:
    """`shown` has only what a person could read. `text` has custom ids, styles and the story's steps as well."""

    def __init__(self):
        self.shown = []
        self.names = {}  # what stands for each id
        self._lines, self._step, self._unnamed = [], "", 0

    @property
    def text(self):
        return "\n".join(self._lines).strip() + "\n"

    def step(self, title):
        self._step = self._steady(title)
        self._lines += ["", f"== {self._step}"]

    def note(self, line, depth=0):
        self._lines.append("  " * depth + self._steady(line))

    def show(self, part, text, depth=1):
        self.shown.append(Shown(f"{self._step} > {part}", text := self._steady(text)))
        first, *rest = text.replace("\r", "␍").split("\n")
        self._lines += [f"{'  ' * depth}{part}: {first}", *(f"{'  ' * depth}  | {line}" for line in rest)]

    def message(self, data, files):
        if data["content"]:
            self.show("content", data["content"])
        assert not data["embeds"], "the transcript cannot show embeds"
        self._components(data["components"], 1)
        for attachment in data["attachments"]:
            self.show("attachment name", attachment["filename"])
            if attachment["description"]:
                self.show("attachment alt text", attachment["description"], 2)
            self.file(attachment["filename"], files[attachment["filename"]])

    def form(self, data):
        self.note(f"form {data['custom_id']}")
        self.show("form title", data["title"])
        self._components(data["components"], 1)

    def choices(self, choices, depth=1, part="suggestion"):
        for choice in choices:
            self.show(part, choice["name"], depth)
            self._translations(choice, part, depth + 1)
            if choice["value"] != choice["name"]:
                self.note(f"value={choice['value']}", depth + 1)

    def command(self, command, path="", depth=0):
        path = f"{path} {command['name']}".strip()
        self.note(f"/{path} {_settings(command, (*COMMAND_PARTS, 'id', 'version', 'application_id'))}", depth)
        self.show("command name", command["name"], depth + 1)
        self.show("command description", command["description"], depth + 1)
        self._translations(command, "command", depth + 1)
        self.choices(command.get("choices") or (), depth + 1, "command choice")
        for option in command.get("options") or ():
            self.command(option, path, depth + 1)

    def file(self, name, content):
        if name.endswith(".png"):
            self.note(f"picture {hashlib.sha256(content).hexdigest()[:16]}", 2)
        elif name.endswith(".xlsx"):  # its bytes have the time in them
            self._workbook(content)
        else:
            self.show(f"{name.rpartition('.')[2]} file", content.decode(), 2)

    def _workbook(self, content):
        for sheet in openpyxl.load_workbook(io.BytesIO(content)):
            self.show("sheet name", sheet.title, 2)
            for row in sheet.iter_rows():
                self.show("sheet row", "\t".join(str(cell.value or "") for cell in row), 3)
                for comment in filter(None, (cell.comment for cell in row)):
                    self.show("sheet comment", comment.text, 4)
            for rule in sheet.data_validations.dataValidation:
                for words in filter(None, (rule.formula1, rule.promptTitle, rule.prompt, rule.errorTitle, rule.error)):
                    self.show("sheet rule", words, 3)

    def _translations(self, named, part, depth):
        for field in ("name", "description"):
            for locale, words in sorted((named.get(f"{field}_localizations") or {}).items()):
                self.show(f"{part} {field} in {locale}", words, depth)

    def _components(self, components, depth):
        for each in components:
            kind = COMPONENTS[each["type"]]
            if kind != "text":
                is_a_checksum = kind == "list" and "placeholder" in each  # in a message, of options with ids in them
                left_out = WORDED + NOT_SHOWN + ("custom_id",) * is_a_checksum
                self.note(f"[{kind}] {_settings(each, left_out)}".strip(), depth)
            for field in filter(each.get, WORDED):
                self.show(
                    *(("text", each[field], depth) if kind == "text" else (f"{kind} {field}", each[field], depth + 1))
                )
            for option in each.get("options", ()):
                self.note(f"[option] {_settings(option, ('label', 'description'))}", depth + 1)
                for field in filter(option.get, ("label", "description")):
                    self.show(f"option {field}", option[field], depth + 2)
            for item in each.get("items", ()):
                self.note(item["media"]["url"].rpartition("/")[2], depth + 1)
                if item.get("description"):
                    self.show("alt text", item["description"], depth + 1)
            inner = [each[field] for field in ("component", "accessory") if each.get(field)]
            self._components([*each.get("components", ()), *inner], depth + 1)

    def _steady(self, text):
        return IDS.sub(self._name, SOLVING_TIME.sub("0.0", text))

    def _name(self, found):
        if found[0] not in self.names:
            self._unnamed += 1
            self.names[found[0]] = f"ID{self._unnamed}"
        return self.names[found[0]]


class _Verbatim(Transcript):
    def _steady(self, text):
        return text


def look_of(data, files):
    """The same for two versions of a message, if an edit changed nothing."""
    look = _Verbatim()
    look.message(data, files)
    return look.text


def _settings(data, left_out):
    kept = {key: value for key, value in data.items() if key not in left_out}
    return " ".join(f"{key}={value}" for key, value in sorted(kept.items()) if value is not None and value is not False)
