import tomllib

import pytest
from memory_storage import MemoryStorage

from farkle import Rules, RulesError
from farkle.play.storage.house_rules import forget_rules, save_rules, saved_rules, to_toml
from farkle.play.storage.settings import Settings
from farkle.play.storage.shelf import Shelf
from farkle.play.text.rule_links import from_link, to_link

NAME = '<b>Zoë, "Jr" (hard) #1 & 50%=\\'
HOUSE = Rules.preset("dix-mille").but(name=NAME, must_roll_hot_dice=False, carry_over="after_bank")


def test_rules_and_their_name_travel_as_a_link_and_as_toml():
    assert from_link(to_link(HOUSE)).to_dict() == HOUSE.to_dict()
    assert tomllib.loads(to_toml(HOUSE)) == HOUSE.to_dict()


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("base=nope", "no preset 'nope'"),
        ("entry", "Cannot read 'entry'"),
        ("entry=50&entry=100", '"entry" is given twice'),
        ("target=-1", "target must be"),
        ("name=a%0Ab", "on one line"),
    ],
)
def test_a_wrong_link_names_its_fault(link, cause):
    with pytest.raises(RulesError, match=cause):
        from_link(link)


def test_saving_and_deleting_leave_an_unreadable_rule_set_alone():
    storage = MemoryStorage({"farkle:settings": '{"house_rules": {"Later": {"jokers": 2}}}'})
    settings = Settings(Shelf(storage))
    save_rules(settings, HOUSE)
    assert saved_rules(settings) == {NAME: HOUSE}
    forget_rules(settings, NAME)
    assert settings.get("house_rules", {}) == {"Later": {"jokers": 2}}
