import json

import pytest

from tests.released import RELEASES
from tests.released.interface import breaks, interface


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_all_that_a_release_offered_is_still_offered(release):
    released = json.loads((release / "interface.json").read_text(encoding="utf-8"))
    assert list(breaks(released, interface())) == []


@pytest.mark.parametrize(
    ("change", "found"),
    [
        ({"/a b": {"required": False, "choices": ["x", "y"]}, "/a c": {"required": False}}, []),
        ({}, ["/a b has gone"]),
        ({"/a b": {"required": True, "choices": ["x"]}}, ["/a b: required was False, and is True"]),
        ({"/a b": {"required": False, "choices": ["y"]}}, ["/a b: choices was ['x'], and is ['y']"]),
        ({"/a b": {"required": False, "choices": ["x"]}, "/a c": {"required": True}}, ["/a c is new, and required"]),
    ],
)
def test_an_interface_may_only_grow(change, found):
    released = {"/a": {}, "/a b": {"required": False, "choices": ["x"]}}
    assert list(breaks(released, {"/a": {}} | change)) == found
