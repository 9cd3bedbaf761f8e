import numpy as np
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.datasets import load_digits

import clfmetrics as cm
from docsite import make_datasets


def test_the_tumours_are_what_the_script_makes():
    data, made = cm.datasets.tumours(), make_datasets.tumours()
    assert_array_equal(data.y_true, made.pop("y_true"))
    assert (len(data.y_true), data.y_true.sum()) == (569, 212)
    assert list(data.y_score) == list(made)
    assert_allclose(list(data.y_score.values()), list(made.values()), atol=1e-3)


def test_the_tumour_models_tie_on_auc_and_their_pr_curves_cross():
    data = cm.datasets.tumours()
    assert abs(cm.compare_auc(data.y_true, *data.y_score.values()).difference) < 0.001

    def precision(model, recall):
        choice = cm.choose_threshold(data.y_true, data.y_score[model], min_recall=recall)
        return choice.matrix.precision()

    assert precision("size", 0.5) > precision("shape", 0.5) + 0.03
    assert precision("shape", 0.9) > precision("size", 0.9) + 0.03


def test_the_digits_have_a_probability_for_each_class():
    data = cm.datasets.digits()
    assert_array_equal(data.y_true, load_digits().target)
    assert repr(data) == "Predictions(1797 rows, models ['logistic', 'forest'])"
    for name, scores in data.y_score.items():
        assert_allclose(scores.sum(axis=1), np.ones(1797))
        assert 0.9 < cm.accuracy(data.y_true, data.y_pred[name]) < 0.96
