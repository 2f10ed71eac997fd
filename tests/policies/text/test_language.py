import re

from hypothesis import given
from hypothesis import strategies as st

from policies.text.language import one_of

PATTERNS = [r"\bab", r"\ba\b", r"\b(a|b)b", r"\ba|b ", r"\b[|(]a", r"\ba\|", r"\b\(a|b", "^b", "ba", r"(^|\b)a a"]


@given(st.lists(st.sampled_from(PATTERNS), min_size=1), st.text("ab |(", max_size=12))
def test_one_of_some_patterns_matches_just_what_their_alternation_does(patterns, text):
    plain = "|".join(f"(?:{each})" for each in patterns)
    assert [each.span() for each in re.finditer(one_of(patterns), text)] == [
        each.span() for each in re.finditer(plain, text)
    ]
