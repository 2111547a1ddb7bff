import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from layerweld.design import Box, Kind, LayerType
from layerweld.design.style import Color
from layerweld.grouping.decoding import KINDS, Prediction, Tag, decode, runs_of
from layerweld.grouping.elements import Element

PAINTED = Element(LayerType.PATH, Box(0, 0, 1, 1), color=Color(0, 0, 0))
UNPAINTED = Element(LayerType.RECTANGLE, Box(0, 0, 1, 1))


def decoded(links, elements=None, kind=Kind.ICON):
    count = len(links)
    kinds = np.zeros((count, len(KINDS)), np.float32)
    kinds[:, KINDS.index(kind)] = 1
    prediction = Prediction(np.zeros((count, len(Tag)), np.float32), kinds, np.array(links, np.float32))
    return decode(prediction, np.tile(np.arange(count), (count, 1)), elements or [PAINTED] * count)


def sure_links(pictures):
    return [[8 if one == other else -8 for other in pictures] for one in pictures]


@given(st.lists(st.integers(0, 5), min_size=2, max_size=30))
def test_sure_links_give_their_groups_in_any_layer_order(pictures):
    true = [[n for n, picture in enumerate(pictures) if picture == each] for each in set(pictures)]
    found = decoded(sure_links(pictures))
    assert [candidate.members for candidate in found] == sorted(group for group in true if len(group) > 1)
    assert all(candidate.confidence(()) > 0.99 for candidate in found)


@given(st.integers(2, 25), st.integers(0, 1000))
def test_any_links_give_disjoint_groups_of_two_or_more(count, seed):
    found = decoded(np.random.default_rng(seed).normal(-1, 3, (count, count)))
    members = [member for candidate in found for member in candidate.members]
    assert len(members) == len(set(members))
    assert all(len(candidate.members) > 1 and 0 <= candidate.confidence(()) <= 1 for candidate in found)


def test_a_calibration_from_before_the_last_term_of_evidence_still_applies():
    [candidate] = decoded(sure_links("a" * 20))
    older = (0.4, -1.1, -0.1, 0.15, -0.26)
    assert candidate.confidence(older) == pytest.approx(candidate.confidence((*older, 0)))


def test_one_stray_link_does_not_fuse_two_icons():
    links = sure_links("aaabbb")
    links[2][3] = links[3][2] = 3
    assert [candidate.members for candidate in decoded(links)] == [[0, 1, 2], [3, 4, 5]]


def test_a_painted_leaf_and_its_unpainted_bounds_are_no_group():
    assert decoded(sure_links("aa"), [UNPAINTED, PAINTED]) == []


def test_a_group_takes_the_kind_that_its_members_vote_for():
    assert decoded(sure_links("aa"), kind=Kind.BACKGROUND)[0].kind is Kind.BACKGROUND


def test_the_papers_runs_pass_over_non_merges_and_need_a_start():
    none, start, merge = Tag
    assert runs_of([merge, start, none, merge, start, merge]) == [[1, 3], [4, 5]]
