"""What a column's name, in English or Polish, says about its role."""

import re
import unicodedata
from functools import lru_cache

TRUTHS = {"truth", "target", "label"}
OUTPUTS = {"pred", "probability", "confidence", "score"}
TRUE_CLASS = {"truth", "label"}  # its probability is known only to someone who has the truth

# Each pattern matches one whole word of a name, in lower case and without diacritics.
WORDS = {
    "truth": "y?true|truth|groundtruth|actuals?|gold|gt|prawda|prawdziw.*|rzeczywist.*|faktyczn.*",
    "target": "y|ytest|targets?|obs|observed|real|ref|references?|expected|cel|oczekiwan.*|wzorzec",
    "label": "labels?|class|classes|outcome|category|tags?|klas[ay]|etykiet[ay]|kategoria",
    "pred": "y?preds?|predict(ed|ions?)?|y?hat|oof|guess|predykcj.|przewid.*|prognoz.*",
    "probability": "p|y?probs?|y?probas?|probabilit(y|ies)|logits?|prawdopodobienstw.",
    "confidence": "conf|confidence|pewnosc",
    "score": "y?scores?|ocen[ay]",
    "model": "model[su]?|classifier|clf|algorithm|estimator|method|system|judge|algorytm|metoda",
    "group": "k?fold|cv|resample|split|subset|set|dataset|group|run|seed|epoch|grupa|zbior|podzial",
    "weight": "n|count|freq|weights?|waga|liczba|licznosc",
    "sentence": "sentence|sent|zdani[ea]",
    "aside": "time|date|ms|latency|correct|wrong|error|loss|entropy|rank|std|czas|blad|poprawn.",
    "filler": "is|czy|ml|version|wersja|type|typ|test|val|valid|value|wartosc|name|nazwa|ground|of"
    "|pos|positive|ids?|idx|index|nr|sample|raw|values",
}
_KIND = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in WORDS.items()))


@lru_cache(maxsize=2**16)
def words(name: str) -> tuple[str, ...]:
    """Split ``yTrue``, ``P(cat)`` or ``Klasa rzeczywista`` into plain lower-case words."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold().replace("ł", "l")
    plain = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", spaced))  # diacritics
    return tuple(re.findall(r"(?<![^\W_])-\d+|\d+|[^\W\d_]+", plain))


def _kind(word: str) -> str | None:
    match = _KIND.fullmatch(word)
    return match.lastgroup if match else None


@lru_cache(maxsize=2**16)
def kinds(name: str) -> set[str]:
    """The keys of ``WORDS`` that the words of a name belong to."""
    return {kind for word in words(name) if (kind := _kind(word))}


def names_role(name: str) -> bool:
    """Whether a name marks a truth, a prediction or a score. A sentence is not a name."""
    return len(name) <= 60 and bool(kinds(name) & (TRUTHS | OUTPUTS))


def qualifier(name: str) -> tuple[str, ...]:
    """What sets a name apart from others of its role: ``xgb`` in ``y_pred_xgb``."""
    return tuple(word for word in words(name) if not _kind(word))


def is_only(name: str, kind: str) -> bool:
    """Whether a name is ``fold`` or ``Fold ID``, say, rather than ``skin_fold``."""
    return kinds(name) - {"filler"} == {kind} and not qualifier(name)


def is_group(name: str) -> bool:
    """Whether a name is that of a fold, a split or a model."""
    return is_only(name, "group") or is_only(name, "model")


def names_output(name: str) -> bool:
    """Whether a name says that a model made the column."""
    found = kinds(name)
    if "aside" in found or found >= TRUE_CLASS or words(name) == ("p", "value"):
        return False
    return bool(found & OUTPUTS)


def names_answer(name: str) -> bool:
    """Whether a name is that of a predicted class: ``y_pred``, ``model_label``, ``judge_says``."""
    found = kinds(name)
    if "pred" in found:
        return names_output(name) and found.isdisjoint({"probability", "score"})
    return "model" in found and not (names_output(name) or is_group(name) or truth_rank(name))


def is_logit(name: str) -> bool:
    """Whether a name says logit, and not the probability from a model of that name."""
    said = {word for word in words(name) if _kind(word) == "probability"}
    return bool(said) and said <= {"logit", "logits"}


def may_be_flag(name: str) -> bool:
    """Whether a name, as ``is_true`` or ``true_positive``, may say that the model was right."""
    return "truth" in kinds(name) and bool({"is", "czy", "positive", "negative"} & set(words(name)))


def truth_rank(name: str) -> int:
    """How firmly a name means the truth: 3 for ``y_true``, 2 for ``label``, 1 for ``age_class``."""
    found, parts = kinds(name), words(name)
    by_model = found & OUTPUTS or ("model" in found and not found & {"truth", "target"})
    if by_model or not names_role(name):
        return 0
    if "truth" in found or parts in (("correct", "label"), ("poprawna", "klasa")):
        return 2 if may_be_flag(name) else 3
    return 1 if qualifier(name) else 2
