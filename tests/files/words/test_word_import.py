import gzip
import socket
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from bot.files.words import source
from bot.files.words.word_import import import_words
from solvers.errors import BadInput
from solvers.letters.lexicon import load_lexicon
from solvers.letters.search import solve_letters

PAGE = """<!doctype html><html><head><title>title</title><style>p { color: red }</style>
<body><ul class="list"><li>cat<li>caf&eacute;</ul>dog<br><b>z</b>ebra <!-- comment -->
<script>secret</script><p hidden>hidden</p><p style="display: none">unseen</p><img alt="picture">"""

HUNSPELL = {"/en.dic?v=1.0": b"1\ncat/S\n", "/en.aff?v=1.0": b"SFX S Y 1\nSFX S 0 s .\n"}


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        body = gzip.compress(b"cat " * 100_000) if self.path == "/bomb" else PAGE.encode()
        body = HUNSPELL.get(self.path, body)
        status, headers = {
            **dict.fromkeys(HUNSPELL, (200, {})),
            "/page": (200, {"Content-Length": len(body)}),
            "/moved": (302, {"Location": "/page"}),
            "/loop": (302, {"Location": "/loop"}),
            "/cut": (200, {"Content-Length": len(body) + 1}),
            "/huge": (200, {"Content-Length": 10**10}),
            "/bomb": (200, {"Content-Encoding": "gzip"}),
            "/drip": (200, {}),
        }.get(self.path, (404, {}))
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(body)
            while self.path == "/drip":
                self.wfile.write(b"cat ")
                time.sleep(0.02)

    def log_message(self, *_):
        pass


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def out(tmp_path):
    return tmp_path / "words.gz"


@pytest.fixture
def imported(tmp_path, out):
    def run(data, **options):
        (tmp_path / "source").write_bytes(data)
        count = import_words(str(tmp_path / "source"), out, **options)
        words = sorted(load_lexicon(out))
        assert count == len(words)
        return words

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_list_reads_the_same_however_it_was_saved(encoding, imported):
    text = "cat\r\nDog \r\n\r\ncafé\r\nCAT\r\nwon’t\r\nx-ray\r\nb2b\r\na\r\n"
    assert imported(text.encode(encoding)) == ["CAFE", "CAT", "DOG"]


def test_only_the_visible_text_of_a_page_is_taken(imported):
    assert imported(PAGE.encode()) == ["CAFE", "CAT", "DOG", "ZEBRA"]


def test_short_words_can_be_left_out(imported):
    assert imported(b"at, cat, cart", min_length=4) == ["CART"]


def test_an_imported_list_keeps_what_the_bundled_one_knows(imported, out):
    imported(b"pastures surbates bustarpes arse")
    lexicon = load_lexicon(out)
    solution = solve_letters("STPBUAERS", lexicon)
    assert (solution.words, solution.obscure) == (("BUSTARPES", "PASTURES", "SURBATES"), ())
    assert [lexicon.level(word) for word in ("BUSTARPES", "SURBATES", "ABSTRUSE")] == [90, 80, None]
    assert lexicon.define("PASTURES").startswith("plural of PASTURE")
    assert "ARSE" in lexicon


def test_a_web_page_is_followed_and_its_progress_told(site, out):
    told = []
    assert import_words(f"{site}/moved", out, progress=lambda *step: told.append(step)) == 4
    assert (told[0], told[-1]) == ((0, len(PAGE)), (len(PAGE), len(PAGE)))


def test_a_hunspell_dictionary_on_the_web_brings_its_rules(site, out):
    import_words(f"{site}/en.dic?v=1.0", out)
    assert sorted(load_lexicon(out)) == ["CAT", "CATS"]


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/missing", "404 Not Found"),
        ("/loop", "redirects"),
        ("/cut", "broke off"),
        ("/huge", "over the limit"),
        ("/bomb", "over the limit"),
        ("/drip", "took longer"),
    ],
)
def test_a_failed_download_leaves_the_old_list(path, cause, site, out, monkeypatch):
    monkeypatch.setattr(source, "MAX_BYTES", 100_000)
    if path == "/drip":
        monkeypatch.setattr(source, "MAX_SECONDS", 0.2)
    out.write_bytes(b"old")
    with pytest.raises(BadInput, match=cause):
        import_words(site + path, out)
    assert {file: file.read_bytes() for file in out.parent.iterdir()} == {out: b"old"}


def test_a_server_that_is_down(out, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(BadInput, match="download failed"):
            import_words(f"http://127.0.0.1:{deaf.getsockname()[1]}/", out)


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "no words"), (b"1 2 3", "no words"), (b"\x89PNG\0\0\0\rIHDR" * 3 + b"x", "not a text")],
)
def test_a_source_without_words_writes_nothing(data, cause, imported, out):
    with pytest.raises(BadInput, match=cause):
        imported(data)
    assert not out.exists()


def test_bad_paths_are_told_the_cause(tmp_path, out):
    words = tmp_path / "words.txt"
    words.write_text("cat")
    for origin, destination, cause in [
        (tmp_path / "nothing", out, "no file at"),
        (tmp_path, out, "cannot be read"),
        ("file://words.txt", out, "must start with http"),
        ("http://", out, "not a valid web address"),
        (words, words, "its own source"),
        (words, tmp_path, "not a file"),
        (words, tmp_path / "nowhere" / "words.gz", "cannot be written"),
    ]:
        with pytest.raises(BadInput, match=cause):
            import_words(str(origin), destination)
    assert list(tmp_path.iterdir()) == [words]
    assert words.read_text() == "cat"
