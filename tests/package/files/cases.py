"""Small files of the kinds that are easy to misread, and what each must come to."""

from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("inputs")


class Case(NamedTuple):
    """`figures` are those of the first result; `says` is in the report, or in the refusal."""

    file: str
    figures: dict | None
    choices: dict = {}  # noqa: RUF012
    says: str = ""

    def __str__(self):
        return " ".join([self.file, *map(str, self.choices.values())])


COLUMNS = {"true": "2", "pred": "3"}
CASES = [
    Case("quotes_late.tsv", {"n": 205, "accuracy": 203 / 205}),
    Case("totals.csv", {"n": 4, "accuracy": 0.75, "roc_auc": 1}, says="Suma końcowa"),
    Case("class_called_sum.csv", {"n": 6, "accuracy": 4 / 6}),
    Case("first_row_as_header.txt", {"n": 5, "accuracy": 0.8}, COLUMNS),
    Case("conll_comma.txt", {"accuracy": 0.75, "entity_f1": 2 / 3}, COLUMNS),
    Case("spark_quotes.csv", {"n": 2, "accuracy": 1}),
    Case("french.csv", {"n": 3}, {"pos_label": "mauvais"}, "Windows-1250"),
    Case("french.csv", {"n": 3}, {"pos_label": "mauvais", "encoding": "cp1252"}, "très bon"),
    Case("train_and_test.xlsx", None, says="'train', 'test'"),
    Case("train_and_test.xlsx", {"accuracy": 0.5}, {"sheet": "test"}, "Sheet: 'test'"),
    Case("hidden_sheet.xlsx", {"accuracy": 0.5}, says="Sheet: 'test'"),
    Case("merged_folds.xlsx", {"n": 3, "results": 2}, {"by": "fold"}),
    Case("formatted_corner.xlsx", {"n": 5000}),
    Case("decoy_column.csv", {"accuracy": 0.75}, says="Truth: 'label'"),
    Case("other_models_score.csv", {"model": "vote_prediction", "roc_auc": 1, "results": 2}),
    Case("two_logits.csv", {"accuracy": 1, "roc_auc": 1}),
    Case("classes_1_2.csv", None, says="Which class is positive"),
    Case("classes_1_2.csv", {"accuracy": 1}, {"pos_label": "1"}),
    Case("classes_1_2.csv", {"accuracy": 1}, {"pos_label": "2"}),
    Case("spark.jsonl", {"accuracy": 1, "roc_auc": 1, "results": 1}),
    Case("hf_zero_shot.jsonl", {"accuracy": 1}),
    Case("keras_sigmoid.json", {"accuracy": 1, "roc_auc": 1}),
    Case("clf_target.csv", {"accuracy": 0.75}),
    Case("human_vs_judge.csv", {"accuracy": 2 / 3, "recall": 1}),
    Case("choice_a_b.csv", {"accuracy": 2 / 3}),
    Case("truth_not_listed.csv", None, says="Candidates: 'came_back'"),
    Case("draws.csv", None, {"true": "result"}, "Line 4 has '0.5'"),
    Case("draws.csv", {"n": 3, "accuracy": 2 / 3}, {"true": "result", "na": "0.5"}),
    Case("reasoned_answers.jsonl", None, says="free text, such as 'Cats purr."),
    Case(
        "p_spam.csv", {"accuracy": 0.6, "roc_auc": 5 / 6}, {"pos_label": "ham", "score": "p_spam"}
    ),
    Case("confidence.csv", {"accuracy": 5 / 6}, {"threshold": "0.3"}),
    Case("probability_sentinel.csv", {"threshold": 0.5, "unanswered": 1}, says="except for -1"),
    Case("logit_within_0_1.csv", None, says="called a logit"),
    Case("logit_within_0_1.csv", {"accuracy": 0.75}, {"threshold": "0"}),
    Case("percent_threshold.csv", {"accuracy": 1}, {"threshold": "50%"}),
    Case("percent_threshold.csv", {"accuracy": 0.5}, {"threshold": "0.5"}, "does not divide"),
    Case("codes.csv", {"n": 4}, says="Read as the class '38': '038'"),
    Case("none_class.csv", {"n": 3}, says="Read as missing, not as a class: 'None'"),
    Case("none_class.csv", {"n": 5, "accuracy": 0.6}, {"na": ""}),
    Case("weka.csv", {"n": 3, "accuracy": 2 / 3}),
    Case("ignore_index.csv", {"n": 3, "accuracy": 1}),
    Case("iobes.csv", {"entity_f1": 0.5}),
    Case("tuned_threshold_json.csv", {"threshold_fitted": True}, says="on these same rows"),
    Case(
        "judge_unknown.csv",
        {"n": 2, "unanswered": 2, "accuracy": 1, "accuracy_all_rows": 0.5},
        {"pos_label": "PASS"},
    ),
    Case("refusals.csv", {"accuracy_all_rows": 0.9}, says="'pred_a' has 2 and 'pred_b' has 1"),
]
