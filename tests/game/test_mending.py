import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import Entry
from game.mending import updating


@pytest.mark.parametrize(
    ("old", "new", "is_same"),
    [
        (Entry("elefant"), Entry("elephant"), True),
        (Entry("recieve", "get"), Entry("receive", "to get"), True),
        (Entry("cta"), Entry("cat"), True),
        (Entry("sofa", "a long seat"), Entry("couch", "a long seat"), True),
        (Entry("cat"), Entry("car"), False),
        (Entry("horse"), Entry("house"), False),
        (Entry("blorp", "a puddle"), Entry("blurp", "sneezing"), False),
        (Entry("dog", "perro"), Entry("god", "dios"), False),
    ],
)
def test_a_near_spelling_or_the_same_clue_is_the_same_word(old, new, is_same):
    change = updating({0: old}, {}, [new])
    assert (change.words, change.removed) == (({0: new}, []) if is_same else ({1: new}, [0]))


def test_a_clue_that_several_words_share_names_none():
    old = {0: Entry("cat", "pet"), 1: Entry("dog", "pet")}
    assert updating(old, {}, [Entry("fish", "pet"), Entry("mouse", "pet")]).removed == [0, 1]


ENTRIES = st.builds(Entry, st.text("abc", min_size=2, max_size=5), st.sampled_from(["", "x", "y"]))
LISTS = st.lists(ENTRIES, unique_by=lambda entry: entry.word, max_size=12)


@given(LISTS, LISTS, st.integers(0, 12))
def test_a_change_gives_the_new_list_and_leaves_no_gap_in_the_numbers(held, new, cut):
    gone, old = dict(enumerate(held[:cut])), dict(list(enumerate(held))[cut:])
    change = updating(old, gone, new)
    after = {n: entry for n, entry in (old | change.words).items() if n not in change.removed}
    assert sorted(entry.word for entry in after.values()) == sorted(entry.word for entry in new)
    assert set(after.values()) == set(new) or not any(entry.clue for entry in new)
    assert sorted(gone | old | change.words) == list(range(len(gone | old | change.words)))
