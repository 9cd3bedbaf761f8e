/** The calculator's state as a script that prints the same values. */

/**
 * @param {import("./link.js").State} state
 * @returns {string}
 */
export function asPython({ counts, names, positive, beta }) {
  // A JSON string is also a Python string, whatever it holds.
  const labels = names.map((name) => JSON.stringify(name));
  const width = Math.max("weighted".length, ...names.map((name) => name.length));
  return `from clfmetrics import ConfusionMatrix

counts = [
${counts.map((row) => `    [${row.join(", ")}],`).join("\n")}
]
matrix = ConfusionMatrix(counts, labels=[${labels.join(", ")}])
print(matrix, end="\\n\\n")


def show(name, **options):
    print(
        f"{name:${width}}",
        f"precision {matrix.precision(**options):.3f}",
        f"recall {matrix.recall(**options):.3f}",
        f"specificity {matrix.specificity(**options):.3f}",
        f"f1 {matrix.f1(**options):.3f}",
        f"fbeta {matrix.fbeta(beta=${beta}, **options):.3f}",
        sep="  ",
    )


for label in matrix.labels:
    show(label, pos_label=label)
for average in ("macro", "weighted", "micro"):
    show(average, average=average)

support = matrix.counts.sum(axis=1)
print(f"\\naccuracy {matrix.accuracy():.3f}")
print(f"baseline {support.max() / support.sum():.3f}")
print(f"mcc {matrix.mcc():z.3f}\\n")

positive = ${labels[positive]}
for metric in ("precision", "recall", "specificity", "f1"):
    interval = matrix.interval(metric, pos_label=positive)
    print(f"{metric} ({positive}), 95%: {interval.low:.3f} - {interval.high:.3f}")
interval = matrix.interval("accuracy")
print(f"accuracy, 95%: {interval.low:.3f} - {interval.high:.3f}")
`;
}
