import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import clfmetrics as cm
from tests.package.label_cases import seeded


def micro(y_true, y_pred):
    return cm.entity_report(y_true, y_pred, output_dict=True, zero_division=0)["micro avg"]


def test_half_a_name_scores_as_tokens_but_not_as_an_entity():
    y_true, y_pred = ["B-PER", "I-PER", "O"], ["B-PER", "O", "O"]
    assert cm.f1(y_true, y_pred, labels=["B-PER", "I-PER"], average="micro") == 2 / 3
    assert micro(y_true, y_pred)["f1-score"] == 0
    assert cm.classification_report(y_true, y_pred).startswith("Counts tokens")
    assert cm.entity_report(y_true, y_pred).startswith("Counts whole entities")
    assert cm.entity_report(y_true, y_pred, lang="pl").startswith("Liczone są całe encje")
    assert "accuracy" not in cm.entity_report(y_true, y_pred)


def test_other_hyphenated_labels_are_not_taken_for_tags():
    assert "tokens" not in cm.classification_report(["B-cell", "T-cell"], ["B-cell", "T-cell"])


@pytest.mark.parametrize("container", [list, np.array, pd.Series])
def test_an_entity_ends_with_its_sentence(container):
    sentences = container([["O", "B-LOC"], ["I-LOC", "O"]])
    assert micro(sentences, sentences)["support"] == 2


def spans(tags):
    """An entity is any tag but O, and then all the I tags of its type."""
    return {
        (m.span(), m[1]) for m in re.finditer(r"[BI]-(.)(I-\1)*", "".join(t.ljust(3) for t in tags))
    }


tags = st.sampled_from(["O", "B-X", "I-X", "B-Y", "I-Y"])


@seeded
@given(st.lists(st.tuples(tags, tags), min_size=1, max_size=12))
def test_agrees_with_a_regular_expression(pairs):
    y_true, y_pred = zip(*pairs, strict=True)
    true, predicted = spans(y_true), spans(y_pred)
    assume(true and predicted)
    result = micro(y_true, y_pred)
    assert result["precision"] == len(true & predicted) / len(predicted)
    assert result["recall"] == len(true & predicted) / len(true)


@pytest.mark.parametrize(
    ("y_true", "y_pred", "message"),
    [
        (["PER"], ["O"], "'PER' in sentence 0 at position 0"),
        (["O"], [None], "y_pred has None"),
        ([["O"], ["B-X"]], [["O"], ["B-X", "O"]], "Sentence 1 has 1 tags"),
        ([["O"], ["B-X"]], [["O"]], "2 rows"),
        (["O"], ["O"], "nothing to count"),
        ("B-X", "B-X", "not a single str"),
    ],
)
def test_wrong_input(y_true, y_pred, message):
    with pytest.raises(cm.InputError, match=message):
        cm.entity_report(y_true, y_pred)
