import pytest

from farkle import Rules
from farkle.tools.cli import main
from farkle.tools.rule_files import load_rules

HOUSE = 'base = "zilch"\nname = "Zoë’s"\nentry = 500\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    path = tmp_path / "house.toml"
    path.write_bytes(HOUSE.replace("\n", "\r\n").encode(encoding))
    rules = load_rules(str(path))
    assert (rules, rules.name) == (Rules.preset("zilch").but(entry=500), "Zoë’s")


def test_a_rule_set_goes_from_file_to_link_to_file(tmp_path, capsys):
    path = tmp_path / "house.toml"
    path.write_text(HOUSE, encoding="utf-8")
    wanted = load_rules(str(path)).to_dict()
    main(["rules", str(path), "--link"])
    main(["rules", "https://example.org/farkle/" + capsys.readouterr().out.strip()])
    path.write_text(capsys.readouterr().out, encoding="utf-8")
    assert load_rules(str(path)).to_dict() == wanted


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("entree = 500", "no rule 'entree'"),
        ("target = 500", "target must be"),
        ("min_bank = 9000", "could not be finished: min_bank"),
        ("\nentry 500", "line 2"),
        ("", "no rules in it"),
    ],
)
def test_a_wrong_file_is_refused_by_name(tmp_path, capsys, text, cause):
    path = tmp_path / "house.toml"
    path.write_text(text)
    assert main(["rules", str(path)]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    "text",
    [
        'base = "ZILCH"\ntarget = 5000',
        "Base = zilch\nTarget: 5,000 # short",
        'base\xa0= "zilch"\ntarget = 5.000',
        '```toml\nbase = "zilch"\ntarget = "５ ０００"\n```',
    ],
)
def test_a_typed_file_reads_as_the_clean_one(tmp_path, text):
    path = tmp_path / "house.toml"
    path.write_text(text, encoding="utf-8")
    assert load_rules(str(path)) == Rules(base="zilch", target=5000)


def test_curly_quotes_are_named_and_read(tmp_path, capsys):
    path = tmp_path / "house.toml"
    path.write_text("\nbase = “zilch”", encoding="utf-8")
    assert load_rules(str(path)) == Rules.preset("zilch")
    assert "line 2 has curly quotes" in capsys.readouterr().err
