"""What a column's name, in English or Polish, says about its role."""

import re
import unicodedata
from functools import lru_cache

TAG = re.compile(r"O|[BI]-.+")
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
    "model": "models?|classifier|clf|algorithm|estimator|method|system|modelu?|algorytm|metoda",
    "group": "k?fold|cv|resample|split|subset|set|dataset|group|run|seed|epoch|grupa|zbior|podzial",
    "weight": "n|count|freq|weights?|waga|liczba|licznosc",
    "sentence": "sentence|sent|zdani[ea]",
    "aside": "time|date|ms|latency|correct|wrong|error|loss|entropy|rank|std|czas|blad|poprawn.",
    "filler": "is|czy|ml|version|wersja|type|typ|test|val|valid|value|wartosc|name|nazwa|ground|of"
    "|pos|positive|ids?|idx|index|nr|sample",
}
_KIND = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in WORDS.items()))


@lru_cache(maxsize=4096)
def words(name: str) -> tuple[str, ...]:
    """Split ``yTrue``, ``P(cat)`` or ``Klasa rzeczywista`` into plain lower-case words."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold().replace("ł", "l")
    plain = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", spaced))  # diacritics
    return tuple(re.findall(r"(?<![^\W_])-\d+|\d+|[^\W\d_]+", plain))


def _kind(word: str) -> str | None:
    match = _KIND.fullmatch(word)
    return match.lastgroup if match else None


def kinds(name: str) -> set[str]:
    """The keys of ``WORDS`` that the words of a name belong to."""
    return {kind for word in words(name) if (kind := _kind(word))}


def role_words(name: str) -> set[str]:
    """The kinds that mark a truth, a prediction or a score. A sentence is not a name."""
    if len(name) > 60:
        return set()
    return kinds(name) & {"truth", "target", "label", "pred", "probability", "confidence", "score"}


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
    return bool(found & {"pred", "probability", "confidence", "score"})


def truth_rank(name: str) -> int:
    """How firmly a name means the truth: from 3 for ``y_true`` to 0 for ``age``."""
    found = role_words(name)
    by_model = "model" in kinds(name) and "truth" not in found
    if not found or found - {"truth", "target", "label"} or by_model:
        return 0
    if "truth" in found or words(name) in (("correct", "label"), ("poprawna", "klasa")):
        return 3
    return 1 if qualifier(name) else 2
