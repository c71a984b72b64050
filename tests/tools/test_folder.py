import pytest

from farkle.tools import ToolError
from farkle.tools.site import folder


def test_a_rebuild_replaces_its_own_files_and_keeps_the_hosts(tmp_path):
    folder.write({"index.html": b"1", "static-1/js/a.js": b"a"}, tmp_path)
    (tmp_path / "CNAME").write_text("example.org")
    newer = {"index.html": b"2", "static-2/js/a.js": b"b"}
    folder.write(newer, tmp_path)
    assert folder.read(tmp_path) == newer
    assert not (tmp_path / "static-1").exists()
    assert (tmp_path / "CNAME").read_text() == "example.org"


@pytest.mark.parametrize("inventory", [None, "{", "[]", '{"files": [1]}', '{"files": ["../mine"]}'])
def test_a_folder_that_is_not_a_site_is_left_alone(tmp_path, inventory):
    out = tmp_path / "out"
    out.mkdir()
    precious = [out / "index.html", tmp_path / "mine"]
    for path in precious:
        path.write_text("mine")
    if inventory:
        (out / folder.INVENTORY).write_text(inventory)
    with pytest.raises(ToolError, match="not a Farkle site"):
        folder.write({"index.html": b"ours"}, out)
    assert [path.read_text() for path in precious] == ["mine", "mine"]


def test_a_file_is_not_a_folder(tmp_path):
    (tmp_path / "out").write_text("mine")
    with pytest.raises(ToolError, match="is a file"):
        folder.write({}, tmp_path / "out")
