import base64

from farkle.tools.site import node


def test_a_package_is_compiled_again_only_when_it_changes(tmp_path, monkeypatch):
    asked = []

    def compile_sources(_pyodide, _task, sources):
        asked.extend(sources.values())
        return {f"{name}c": base64.b64encode(s.encode()).decode() for name, s in sources.items()}

    monkeypatch.setattr(node, "in_pyodide", compile_sources)
    for name, source in [("a/x.py", "1"), ("b/x.py", "2"), ("a/x.py", "1"), ("a/x.py", "3")]:
        assert node.compiled(tmp_path, {name: source}) == {f"{name}c": source.encode()}
    assert asked == ["1", "2", "3"]
    assert len(list(tmp_path.glob("bytecode/*/*"))) == 2
