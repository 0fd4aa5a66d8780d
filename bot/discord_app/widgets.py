"""Messages as discord.py objects.

Views are stopped before they are sent, so that discord.py keeps no hold on them. A press
is routed by its custom id alone (see `routing`), which is why it still works after a restart.
"""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from typing import Any, NamedTuple

import discord

from bot.render.kit.cards import Button, Chooser, File, MemberChooser, Option
from bot.render.kit.layout import Message, Piece, Section
from bot.render.kit.spans import Link

Json = dict[str, Any]

ROW, BUTTON, STRING_SELECT, USER_SELECT, SECTION, TEXT, GALLERY, FILE, CONTAINER = 1, 2, 3, 5, 9, 10, 12, 13, 17
STYLES = {"primary": 1, "secondary": 2, "success": 3, "danger": 4}
LINK_STYLE = 5


class Upload(NamedTuple):
    """A file that is on a message."""

    id: int
    name: str

    def to_dict(self) -> Json:
        """As discord.py asks of an attachment that an edit keeps."""
        return {"id": self.id, "filename": self.name}


class _Components(discord.ui.LayoutView):
    """Ready-made JSON, for either form, so that no object is built for each key of a pad at every tap."""

    def __init__(self, components: list[Json], laid_out: bool) -> None:
        super().__init__(timeout=None)
        self._components, self._laid_out = components, laid_out
        self.stop()

    def has_components_v2(self) -> bool:
        return self._laid_out

    def to_components(self) -> list[Json]:
        return self._components


def _view(message: Message) -> _Components:
    components = [_component(piece) for piece in (message.pieces if message.laid_out else message.rows)]
    if message.laid_out and message.colour:
        components = [{"type": CONTAINER, "accent_color": message.colour.rgb, "components": components}]
    return _Components(components, message.laid_out)


def as_new(message: Message) -> Json:
    """The arguments that send it."""
    fields: Json = {} if message.laid_out else {"content": message.text}
    if message.laid_out or message.rows:
        fields["view"] = _view(message)
    if files := _files_of(message):
        fields["files"] = files
    if message.pings:
        fields["allowed_mentions"] = discord.AllowedMentions(
            users=[discord.Object(ping.id) for ping in message.pings if not ping.is_a_role],
            roles=[discord.Object(ping.id) for ping in message.pings if ping.is_a_role],
        )
    return fields


def as_edit(message: Message, kept: Sequence[Upload] = ()) -> Json:
    """Its other files are uploaded."""
    names = {upload.name for upload in kept}
    new = _files_of(message.without_files(lambda file: file.name in names) if kept else message)
    return {"content": None if message.laid_out else message.text, "view": _view(message), "attachments": [*kept, *new]}


def as_it_is(message: discord.Message) -> Json:
    """An edit that changes nothing."""
    components: list[Any] = [component.to_dict() for component in message.components]
    return {"view": _Components(components, message.flags.components_v2)}


def uploads_on(message: discord.Message) -> list[Upload]:
    """In components, an upload is known only from the one that shows it."""
    shown = (media for media in _media_in(message.components) if media.attachment_id)
    return [
        *(Upload(each.id, each.filename) for each in message.attachments),
        *(Upload(each.attachment_id or 0, each.url.partition("?")[0].rpartition("/")[2]) for each in shown),
    ]


def _media_in(components: Iterable[object]) -> Iterator[discord.UnfurledMediaItem]:
    for part in _parts(components):
        if isinstance(part, discord.MediaGalleryComponent):
            yield from (item.media for item in part.items)
        elif isinstance(part, discord.FileComponent):
            yield part.media


def custom_ids(components: Iterable[object]) -> Iterator[str]:
    """Of each button in a message's rows, in either form."""
    return (part.custom_id for part in _parts(components) if isinstance(part, discord.Button) and part.custom_id)


def _parts(components: Iterable[object]) -> Iterator[object]:
    """Out of their frame and rows."""
    for component in components:
        if isinstance(component, discord.ActionRow | discord.Container):
            yield from _parts(component.children)
        else:
            yield component


def _component(piece: Piece) -> Json:
    match piece:
        case str():
            return {"type": TEXT, "content": piece}
        case tuple():
            return {"type": ROW, "components": list(map(_button, piece))}
        case Section():
            return {"type": SECTION, "components": [_component(piece.text)], "accessory": _button(piece.button)}
        case MemberChooser():
            chooser: Json = {
                "type": USER_SELECT,
                "custom_id": piece.action.custom_id(),
                "placeholder": piece.placeholder,
            }
            return {"type": ROW, "components": [chooser]}
        case Chooser():
            options = list(map(option_of, piece.options))
            unread = f"{zlib.crc32(repr(options).encode()):x}"  # its own id need only be unlike the rest
            chooser = {"type": STRING_SELECT, "custom_id": unread, "options": options, "placeholder": piece.placeholder}
            return {"type": ROW, "components": [chooser]}
        case File():
            upload = {"url": f"attachment://{piece.name}"}
            if piece.is_picture:
                return {"type": GALLERY, "items": [{"media": upload, "description": piece.description}]}
            return {"type": FILE, "file": upload}


def _button(button: Button) -> Json:
    if isinstance(button.action, Link):
        return {"type": BUTTON, "style": LINK_STYLE, "label": button.label, "url": button.action.url}
    fields = {"type": BUTTON, "style": STYLES[button.style], "label": button.label}
    return fields | {"custom_id": button.action.custom_id(), "disabled": not button.enabled}


def _files_of(message: Message) -> list[discord.File]:
    """New ones for each send: a file that has been sent once would upload as empty."""
    return [discord.File(BytesIO(file.data), file.name, description=file.description) for file in message.files]


def option_of(option: Option) -> Json:
    """It is in words already."""
    return {"label": option.label, "value": option.value} | ({"description": option.detail} if option.detail else {})


def chosen_member(interaction: discord.Interaction) -> tuple[int, str, bool]:
    """The id and display name of whoever was picked in a chooser, and whether they are a bot."""
    data: Any = interaction.data
    return resolved_member(interaction, data["values"][0])


def resolved_member(interaction: discord.Interaction, chosen: str) -> tuple[int, str, bool]:
    data: Any = interaction.data
    user, nickname = data["resolved"]["users"][chosen], data["resolved"].get("members", {}).get(chosen, {}).get("nick")
    return int(chosen), nickname or user.get("global_name") or user["username"], user.get("bot", False)


def pressed_id(interaction: discord.Interaction) -> str:
    """The custom id of a button or a form, or of the action that an option leads to."""
    data: Any = interaction.data
    return str(data["values"][0] if data.get("component_type") == STRING_SELECT else data["custom_id"])
