"""From a press in the console to its handler, which is reached only with an official's desk."""

import functools
import zlib
from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.discord_app.ask import Ask
from bot.discord_app.forms import Filled
from bot.discord_app.refusals import refusal
from bot.discord_app.routing import A, pressed
from bot.errors import Fault
from bot.render.console.actions import Fill, FormName, Submit
from bot.render.kit.cards import Card, Form, Tip
from bot.render.kit.spans import Text
from bot.services.console.desks import Desk
from solvers import BadInput
from solvers.phrases import phrase

Managed = Callable[[Ask, Desk, A], Awaitable[Card | None]]
Opener = Callable[[Ask, Desk, Fill], Awaitable[Form]]
Taker = Callable[[Ask, Desk, Submit, Filled], Awaitable[Card]]

OPENERS: dict[FormName, Opener] = {}
TAKERS: dict[FormName, Taker] = {}
_EDITING: set[FormName] = set()


def managed(action: type[A]) -> Callable[[Managed[A]], None]:
    """The card that it returns takes the place of the page. Who they are is asked at every press."""

    def register(handler: Managed[A]) -> None:
        @functools.wraps(handler)
        async def for_an_official(ask: Ask, pressed_action: A) -> Card | None:
            ask.keep_private()
            return await handler(ask, await ask.desk(), pressed_action)

        pressed(action, "update")(for_an_official)

    return register


def opens(form: FormName, *, edits: bool = False) -> Callable[[Opener], None]:
    """A form that `edits` something changes only the fields that were touched, as others may have changed."""
    if edits:
        _EDITING.add(form)
    return functools.partial(OPENERS.__setitem__, form)


def takes(form: FormName) -> Callable[[Taker], None]:
    return functools.partial(TAKERS.__setitem__, form)


@managed(Fill)
async def open_form(ask: Ask, desk: Desk, action: Fill) -> None:
    form = await OPENERS[action.form](ask, desk, action)
    draft = ask.services.drafts.of(desk, action.custom_id())
    fields = (replace(field, value=draft.get(field.name, field.value)) for field in form.fields)
    shown = ",".join(_digest(field.value) for field in form.fields) if action.form in _EDITING else ""
    await ask.open(Form(form.title, Submit(action.form, action.subject, action.name, shown), *fields))


@managed(Submit)
async def take_form(ask: Ask, desk: Desk, action: Submit) -> Card | None:
    """Discord closes a form whatever comes of it, so one that is refused is kept for when it is opened again."""
    filled, drafts = Filled(ask.interaction), ask.services.drafts
    opening = Fill(action.form, action.subject, action.name)
    drafts.forget(desk, opening.custom_id())
    try:
        if action.shown:
            as_it_is_now = (await OPENERS[action.form](ask, desk, opening)).fields
            for field, shown in zip(as_it_is_now, action.shown.split(","), strict=True):
                if _digest(filled[field.name]) == shown:
                    filled[field.name] = field.value
        return await TAKERS[action.form](ask, desk, action, filled)
    except (BadInput, Fault) as error:
        drafts.keep(desk, opening.custom_id(), filled.without_its_file())
        file = phrase("Only the file must be attached afresh.") if filled["file"] else None
        kept = Tip(Text(phrase("Open the form again: it has what you gave."), " ", file))
        await ask.refuse(Card(refusal(error), kept))
    return None


def _digest(value: str) -> str:
    return f"{zlib.crc32(value.encode()):x}"
