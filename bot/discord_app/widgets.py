"""Messages and forms as discord.py objects.

Views and modals are stopped before they are sent, so that discord.py keeps no hold on them. A press
is routed by its custom id alone (see `routing`), which is why it still works after a restart.
"""

from io import BytesIO
from typing import Any

import discord

from bot.render.cards import Form
from bot.render.markdown import Message

FIELD_ID = "text"


def view_of(message: Message) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for row, buttons in enumerate(message.rows):
        for each in buttons:
            style, action = discord.ButtonStyle[each.style], each.action.custom_id()
            view.add_item(
                discord.ui.Button(label=each.label, style=style, custom_id=action, disabled=not each.enabled, row=row)
            )
    view.stop()
    return view


def files_of(message: Message) -> list[discord.File]:
    """New ones for each send: a file that has been sent once would upload as empty."""
    return [discord.File(BytesIO(file.data), file.name, description=file.description) for file in message.files]


def modal_of(form: Form) -> discord.ui.Modal:
    field = form.field
    box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id=FIELD_ID,
        style=discord.TextStyle.paragraph if field.multiline else discord.TextStyle.short,
        placeholder=field.placeholder,
        max_length=field.max_length,
    )
    modal = discord.ui.Modal(title=form.title, custom_id=form.action.custom_id())
    modal.add_item(discord.ui.Label(text=field.label, description=field.description, component=box))
    modal.stop()
    return modal


def typed_in(interaction: discord.Interaction) -> str:
    """What was entered in a form."""
    data: Any = interaction.data
    return str(data["components"][0]["component"]["value"])
