"""The headings and footnotes of reports, in each language."""

from clfmetrics._words.formats import Phrase

SUMMARY_NAMES = {
    "accuracy": "dokładność",
    "micro avg": "średnia mikro",
    "macro avg": "średnia makro",
    "weighted avg": "średnia ważona",
    "samples avg": "średnia po próbkach",
}
WHY_UNDEFINED = (
    Phrase(
        "precision is undefined (0/0) for {}: never predicted.",
        "precyzja jest nieokreślona (0/0) dla {}: brak takich predykcji.",
    ),
    Phrase(
        "recall is undefined (0/0) for {}: absent from the truth.",
        "czułość jest nieokreślona (0/0) dla {}: brak takich próbek.",
    ),
    Phrase(
        "F1 is undefined (0/0) for {}: absent from the truth and never predicted.",
        "miara F1 jest nieokreślona (0/0) dla {}: brak takich próbek i predykcji.",
    ),
)
AS_ZERO = Phrase(
    "In the averages an undefined value counts as 0.",
    "W średnich wartość nieokreślona liczy się jako 0.",
)
LEFT_OUT = Phrase(
    "The averages leave undefined values out.", "Średnie pomijają wartości nieokreślone."
)
EMPTY_ROWS = Phrase(
    "Some rows have no true or no predicted label, which gives 0/0.",
    "Część próbek nie ma etykiet prawdziwych lub przewidzianych, co daje 0/0.",
)
INTERVALS = Phrase(
    "Under each value is its 95% confidence interval.",
    "Pod każdą wartością podano przedział ufności 95%.",
)
ROUGH = Phrase(
    "Where support is below {}, the intervals are only a rough guide.",
    "Przy liczności poniżej {} przedziały są tylko orientacyjne.",
)
TOKENS = Phrase(
    "Counts tokens, not whole entities (see entity_report).",
    "Liczone są tokeny, a nie całe encje (zob. entity_report).",
)
ENTITIES = Phrase(
    "Counts whole entities: type and both ends must match.",
    "Liczone są całe encje: typ i obie granice muszą się zgadzać.",
)
