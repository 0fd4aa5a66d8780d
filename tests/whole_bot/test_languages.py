"""Servers that play in French and Spanish, beside one that plays in English."""

import re
from types import SimpleNamespace

import pytest

from bot.translation import bundled_messages
from solvers import Language, solve_letters
from tests.fake_discord import MANAGE_GUILD, MANAGE_MESSAGES, USUAL, walk
from tests.harness import DAY, LETTERS_ROUND, labels, until_hour

LOCALES = {"en": "en-US", "fr": "fr", "es": "es-419"}
QUIZZES = {
    "fr": SimpleNamespace(
        pack="manche;tirage;compte;réponse;indice\n"
        "lettres;EEELVSRNAT;;;\n"
        "le compte est bon;100 8 1 8 2 10;719;;\n"
        "question;;;La Seine;Quel fleuve traverse Paris ?\n"
        "énigme;;;PARAPLUIE;\n",
        best=["relevantes", "cent moins dix, fois huit, moins un", "seine", "parapluie"],
        worse=["eleves", "100 fois 8", "la Loire", None],
        printed="ÉLÈVES",
        points={"best": 10 + 10 + 10 + 10, "worse": 6},
    ),
    "es": SimpleNamespace(
        pack="ronda;fichas;objetivo;respuesta;pista\n"
        "la palabra más larga;ÑAEIRTOSAM;;;\n"
        "cifras;100 8 1 8 2 10;719;;\n"
        "pregunta;;;El Ebro;¿Qué río pasa por Zaragoza?\n"
        "enigma;;;CHOCOLATE;\n",
        best=["tañeriamos", "100 menos 10 son 90, por 8 da 720, menos 1", "ebro", "chocolate"],
        worse=["año", "100 por 8", "el Tajo", None],
        printed="TAÑERÍAMOS",
        points={"best": 10 + 10 + 10 + 10, "worse": 0},
    ),
}


class Server:
    """It finds buttons by their ids, and so needs none of the bot's words."""

    def __init__(self, bot, language):
        self.bot, self.discord, self.language = bot, bot.discord, language
        self.at = self.discord.add_channel()
        self.owner = self.member("owner", permissions=USUAL | MANAGE_GUILD | MANAGE_MESSAGES)

    def member(self, name, locale=None, permissions=USUAL):
        return self.discord.add_user(name, permissions, locale=locale or LOCALES[self.language])

    async def say(self, command, by=None, **options):
        return await self.bot.say(command, by=by or self.owner, at=self.at, **options)

    async def press(self, message, tag, by=None):
        return await (await self.discord.click(message, id_of(message, tag), by=by or self.owner)).reply()

    async def post_with(self, tag):
        def found():
            return [message for message in self.bot.posts(at=self.at) if id_of(message, tag)]

        return (await self.discord.hurry(self.discord.until(found, 30, f"a button like {tag}")))[-1]

    async def begin_round(self, number):
        await self.discord.click(
            message := await self.post_with(f"next:.*:{number - 1}"), id_of(message, "next:.*"), by=self.owner
        )
        return await self.post_with(f"answer:.*:{number}")

    async def end_round(self, number):
        await self.say("game skip")
        return await self.post_with(f"mine:.*:{number}")

    async def play_the_daily(self, by):
        """Return its tiles, and its summary."""
        message = board = await self.say("daily", by)
        rack = None if id_of(board, "share:.*") else rack_on(board)
        while not id_of(message, "share:.*"):
            message = await self.press(message, "(pass|next):.*", by)
        return rack, message


def id_of(message, pattern):
    parts = (part for part in walk(message.data["components"]) if not part.get("disabled"))
    return next((part["custom_id"] for part in parts if re.fullmatch(pattern, part.get("custom_id", ""))), None)


def rack_on(message):
    return re.search("`([A-ZÑ ]+)`", message.text)[1].replace(" ", "")


def links_in(message):
    return [part["url"] for part in walk(message.data["components"]) if "url" in part]


def in_words(language, english, context=None):
    messages = bundled_messages(Language(language))
    said = messages.pgettext(context, english) if context else messages.gettext(english)
    assert said != english
    return said


@pytest.fixture
async def servers(unstarted, discord):
    discord.clock_offset = until_hour(discord, 6)
    made = {language: Server(unstarted, language) for language in LOCALES}
    await unstarted.start()
    for language in ("fr", "es"):
        await made[language].say("settings language", language=language)
    return made


@pytest.mark.both_databases
async def test_a_quiz_in_each_language_and_an_english_game_beside_them_outlast_a_restart(servers, unstarted):
    bot, english, players = unstarted, servers["en"], {}
    await bot.quiz(LETTERS_ROUND, host=english.owner, at=english.at, seconds=600)
    await english.say("answer", english.member("alice"), text="pastures")
    for language, quiz in QUIZZES.items():
        server = servers[language]
        players[language] = {name: server.member(name) for name in ("best", "worse")}
        await server.say("quiz start", pack=("pack.csv", quiz.pack.encode("cp1252")), seconds=600)

    for number in range(1, 5):
        for language, quiz in QUIZZES.items():
            await servers[language].begin_round(number)
            for name, player in players[language].items():
                if text := getattr(quiz, name)[number - 1]:
                    assert "❌" not in (await servers[language].say("answer", player, text=text)).text
        if number == 2:
            await bot.restart()
        for language in QUIZZES:
            await servers[language].end_round(number)

    for language, quiz in QUIZZES.items():
        server = servers[language]
        await server.post_with("rematch:.*")
        posted = "\n".join(message.text for message in bot.posts(at=server.at))
        assert quiz.printed in posted
        assert in_words(language, "Dictionary Corner") in posted
        assert not re.search(r"\b(Round|results|Game over|Dictionary)\b", posted)
        table = (await server.say("leaderboard")).text
        assert {name: int(re.search(rf"{name} \*\*(\d+)", table)[1]) for name in quiz.points} == quiz.points
    assert "PASTURES" in (await bot.skip(1, by=english.owner, at=english.at)).text
    assert await bot.scores(by=english.owner, at=english.at) == {"alice": 8}


async def test_a_private_reply_follows_the_reader_and_the_tiles_stay_the_servers(servers):
    french = servers["fr"]
    for locale, language in [("en-GB", "en"), ("es-ES", "es"), ("fr", "fr"), ("de", "fr")]:
        reader = french.member("reader", locale)
        replies = [await french.say("letters", reader, rack="eeratlnois", private=each) for each in (True, False)]
        assert all("ORLÉANISTE" in reply.text for reply in replies)
        theirs = "All words" if language == "en" else in_words(language, "All words")
        assert [labels(reply)[0] for reply in replies] == [theirs, in_words("fr", "All words")]
    assert "Words are in French" in (await french.say("daily", french.member("visitor", "en-GB"))).text


async def test_one_command_can_ask_for_other_tiles_and_its_buttons_keep_them(servers):
    english = servers["en"]
    solved = await english.say("letters", rack="ñaeirtosam", language="es")
    assert links_in(solved) == ["https://es.wiktionary.org/wiki/ta%C3%B1er"]
    assert "SEÑORITA" in (await english.press(solved, "words:.*")).text
    hidden = await english.say("letters", rack="eeratlnois", language="fr", spoiler=True)
    assert "ORLÉANISTE" in (await english.press(hidden, "solution:.*")).text
    assert "RETARD** is accepted" in (await english.say("define", word="retard", language="fr")).text
    assert "won't repeat" in (await english.say("define", word="retard")).text
    refused = await english.say("game start", variant="omelette", language="es")
    assert "Omelette cannot be played in Spanish" in refused.text


async def test_a_receipt_does_not_show_by_its_accents_that_a_word_is_good(servers):
    french = servers["fr"]
    await french.say("quiz start", pack=("pack.csv", b"manche,tirage\nlettres,EEELVSRNAT\n"))
    await french.begin_round(1)
    for typed, shown in [("eleves", "ELEVES"), ("élèves", "ÉLÈVES"), ("évèles", "ÉVÈLES")]:
        assert f"**{shown}**" in (await french.say("answer", french.member(typed), text=typed)).text


async def test_a_live_board_is_locked_in_every_language(servers):
    spanish = servers["es"]
    await spanish.say("quiz start", pack=("pack.csv", "ronda,fichas\nletras,ÑAEIRTOSAM\n".encode()))
    await spanish.begin_round(1)
    player = spanish.member("player")
    assert "🔒" in (await spanish.say("define", player, word="señorita")).text
    for rack in ("ñaeirtosam", "naeirtosam", "?aeirtosam"):
        assert "🔒" in (await spanish.say("letters", player, rack=rack)).text
    assert "🔒" in (await servers["en"].say("letters", rack="masotrieañ", language="es")).text


@pytest.mark.both_databases
async def test_each_language_has_its_own_daily_and_a_change_gives_no_second_go(servers, unstarted):
    english, french, player = servers["en"], servers["fr"], servers["en"].member("player")
    racks = {language: (await server.play_the_daily(player))[0] for language, server in servers.items()}
    assert {language: len(rack) for language, rack in racks.items()} == {"en": 9, "fr": 10, "es": 10}
    assert racks["fr"] != racks["es"]
    assert "🔒" in (await french.say("letters", rack=racks["fr"])).text

    await english.say("settings language", language="fr")
    assert (await english.play_the_daily(player))[0] is None
    assert (await english.play_the_daily(english.member("other")))[0] == racks["fr"]
    await unstarted.restart(later=DAY)
    assert "Streak: 2 days" in (await french.play_the_daily(player))[1].text


async def test_a_remembered_ruling_holds_for_its_own_language(servers):
    server = servers["fr"]
    await server.say("settings word", word="pâin", ruling="reject")
    player, verdicts = server.member("player", "en-GB"), {}
    for language in ("fr", "en"):
        await server.say("quiz start", pack=("pack.csv", b"round,tiles\nletters,PAINZZZKW\n"))
        await server.begin_round(1)
        await server.say("answer", player, text="pain")
        verdicts[language] = (await server.press(await server.end_round(1), "mine:.*", player)).text
        await server.post_with("rematch:.*")
        server.at = server.discord.open_channel(guild_id=server.at.guild_id)
        await server.say("settings language", language="en")
    assert ("0 points" in verdicts["fr"], "4 points" in verdicts["en"]) == (True, True)


async def test_the_coach_and_the_computer_play_in_the_servers_language(servers):
    spanish = servers["es"]
    drill = await (await spanish.discord.slash("train", by=spanish.owner, at=spanish.at)).reply(60)
    word = solve_letters(rack_on(drill), language="es").best[0]
    taught = await spanish.say("answer", text=word)
    assert ("✅" in taught.text, links_in(taught)[0].startswith("https://es.wiktionary.org/")) == (True, True)

    await spanish.say("game start", computer="champion", format="LN", picks="auto", seconds=600)
    words = solve_letters(rack_on(await spanish.post_with("answer:.*:1")), language="es").words
    results = Language.ES.fold((await spanish.end_round(1)).text)
    assert any(f"**{word}**" in results for word in words if len(word) >= 5)


async def test_commands_are_described_in_each_language_and_are_synced_once(bot, discord):
    (game,) = (command for command in discord.commands[None] if command["name"] == "game")
    (pause,) = (option for option in game["options"] if option["name"] == "pause")
    french, spanish = (in_words(language, "Stop the clock") for language in ("fr", "es"))
    assert pause["description_localizations"] == {"fr": french, "es-ES": spanish, "es-419": spanish}
    await bot.restart()
    await bot.say("help")
    await discord.settle()
    assert [call.method for call in discord.calls if call.path.endswith("/commands")] == ["GET", "PUT", "GET"]


async def test_a_quiz_stays_in_one_language_when_its_pack_comes_or_goes(servers, unstarted):
    french, bot = servers["fr"], unstarted
    setter = french.member("setter", permissions=USUAL | MANAGE_MESSAGES)
    pack = ("pack.csv", b"manche,tirage\nlettres,EEELVSRNAT\n")
    await french.say("quiz schedule", setter, when="dans 5 minutes", format="L", repeat="weekly", pack=pack)
    await french.post_with("next:.*")
    await french.press(await french.say("privacy delete", setter), "erase:1", setter)
    rack = rack_on(await french.begin_round(1))
    assert (len(rack), rack != "EEELVSRNAT") == (10, True)

    english = servers["en"]
    await english.say("quiz schedule", when="in 5 minutes", format="L")
    await english.post_with("next:.*")
    await english.say("settings language", language="fr")
    console = await bot.manage("Quizzes", "Quiz night", by=english.owner, at=english.at)
    await console.fill("Add a pack", file=pack)
    await english.begin_round(1)
    await english.say("answer", english.member("player"), text="eleves")
    await english.end_round(1)
    await english.say("game rule", word="eleves", allow=False, remember=True)
    assert "ÉLÈVES\n" in (await english.say("settings show")).text + "\n"


async def test_an_erasure_and_a_change_of_language_give_no_second_daily(servers):
    english, player = servers["en"], servers["en"].member("player")
    await english.play_the_daily(player)
    await english.press(await english.say("privacy delete", player), "erase:1", player)
    await english.say("settings language", language="fr")
    assert "already had your go" in (await english.say("daily", player)).text
    assert len((await servers["es"].play_the_daily(player))[0]) == 10


async def test_a_ruling_can_be_forgotten_from_another_language(servers):
    server = servers["es"]
    await server.say("settings word", word="año", ruling="reject")
    assert "AÑO (es)" in (await server.say("settings language", language="en")).text
    assert "AÑO" not in (await server.say("settings word", word="año", ruling="forget")).text
