import json

import pytest

from farkle.tools import ToolError
from farkle.tools.wording import catalogue, fill


def test_keys_are_the_file_and_its_tables(tmp_path):
    (tmp_path / "table.toml").write_text('roll = "Roll…"\n[log]\nbust = ["a", "b"]', "utf-8")
    assert catalogue(tmp_path) == {"table.roll": "Roll…", "table.log.bust": ["a", "b"]}


@pytest.mark.parametrize(
    ("text", "cause"),
    [("n = 3", "table.n must be"), ('n = ["a", 1]', "table.n must be"), ("n =", "table.toml")],
)
def test_bad_wording_is_named(tmp_path, text, cause):
    (tmp_path / "table.toml").write_text(text)
    with pytest.raises(ToolError, match=cause):
        catalogue(tmp_path)


def test_wording_is_escaped_for_its_file():
    words = {"a.b": '<"x"> & \\1\n'}
    assert fill("a.html", "{{a.b}}", words) == "&lt;&quot;x&quot;&gt; &amp; \\1\n"
    assert json.loads(fill("a.js", '"{{a.b}}"', words)) == words["a.b"]


@pytest.mark.parametrize(("key", "cause"), [("a.typo", "not in the wording"), ("a.b", "is a list")])
def test_a_placeholder_needs_a_string(key, cause):
    with pytest.raises(ToolError, match=f"index.html uses .*{key}.*{cause}"):
        fill("index.html", "{{" + key + "}}", {"a.b": ["x"]})
