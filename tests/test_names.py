"""A type's name has one meaning, so that a search for it finds one thing."""

import re
from collections import defaultdict
from pathlib import Path

import gops_arcade

PACKAGE = Path(gops_arcade.__file__).parent
CLASS_OR_ALIAS = re.compile(r"^class ([A-Z]\w*)|^([A-Z]\w*[a-z]\w*) = (?!TypeVar)", re.MULTILINE)


def defined_twice(sources):
    places = defaultdict(list)
    for place, source in sources.items():
        for found in CLASS_OR_ALIAS.finditer(source):
            places[found[1] or found[2]].append(place)
    return {name: found for name, found in places.items() if len(found) > 1}


def test_no_two_public_classes_or_aliases_share_a_name():
    sources = {path: path.read_text("utf-8") for path in PACKAGE.rglob("*.py")}
    assert sources
    assert defined_twice(sources) == {}


def test_the_check_notices_a_shared_name():
    private = 'class _Cell: ...\nItem = TypeVar("Item")\nWIDTH = 3\n'
    sources = {"a": f"class Row: ...\n{private}", "b": f"Row = tuple[str]\n{private}"}
    assert defined_twice(sources) == {"Row": ["a", "b"]}
