"""What the reader can say about a file, by code. An error's first argument is its code."""

from clfmetrics._words import Words

SENTENCES = {
    # Faults
    "no_file": Words("There is no file {path}. Check the path."),
    "unreadable": Words("{path} cannot be read. Check that it is a file and that you may open it."),
    "unwritable": Words(
        "{path} cannot be written. Check that its folder exists and that you may write there."
    ),
    "system": Words("Reading or writing failed: {cause}. Check the disk and the space left on it."),
    "overwrite": Words(
        "{path} already exists and may hold your data. Give the report another name, ending in "
        ".html."
    ),
    "too_large": Words(
        "The file is over the limit of {limit} GB. Save only the truth, predictions and scores."
    ),
    "too_many_rows": Words(
        "The file is over the limit of {limit} row. Judge a random sample of them.",
        "The file is over the limit of {limit} rows. Judge a random sample of them.",
        "limit",
    ),
    "too_many_classes": Words(
        "There are more than {limit} classes, which is the limit. Check the choice of columns."
    ),
    "too_many_labels": Words(
        "Column {name} has over {limit} distinct values, more than the limit for classes. Check "
        "that it holds classes, not ids or measurements."
    ),
    "too_many_groups": Words(
        "Column {name} has over {limit} distinct values, more than the limit for groups. Group by "
        "another column."
    ),
    "out_of_memory": Words(
        "There is not enough memory for this file. Save only the truth, predictions and scores."
    ),
    "other_format": Words(
        "This is a file in the {format:bare} format. Save the table as CSV, JSON or xlsx."
    ),
    "binary": Words(
        "This is not text in UTF-8, UTF-16 or Windows-1250. Save the table as CSV, JSON or xlsx."
    ),
    "nul": Words(
        "Line {line} has a NUL byte, which is no part of text. Remove it or, if the file is "
        "damaged or binary, save the table again as CSV, JSON or xlsx."
    ),
    "needs_openpyxl": Words(
        "Reading xlsx needs the xlsx extra. Run 'pip install openpyxl', or save the sheet as CSV."
    ),
    "bad_workbook": Words(
        "This is a zip archive or a damaged workbook. Unpack it, or save the table as CSV or xlsx."
    ),
    "bad_json": Words("The JSON is not valid at line {line}, column {column}. Correct it there."),
    "json_shape": Words(
        "The JSON holds no table. Save a list of records, or an object with a list for each column."
    ),
    "list_lengths": Words(
        "The lists of true and predicted values differ in length. They must describe the same rows."
    ),
    "bad_list": Words(
        "The list {name} must be written out in full, with only numbers or quoted text, as in [0, "
        "1, 1]."
    ),
    "quotes": Words(
        "A quotation mark at or before line {line} is not closed, or stands inside a cell. Close "
        "it, or double it."
    ),
    "ragged": Words(
        "Line {line} has the wrong number of cells: {found} instead of {expected}. Look for a "
        "missing cell, or for a delimiter or decimal comma outside quotes."
    ),
    "abridged": Words(
        "Line {line} is only dots: this is a shortened printout of a table. Save all its rows, as "
        "to_csv does."
    ),
    "empty": Words("The file has no rows of data."),
    "one_column": Words(
        "The file has one column only, {name}. It needs the true class and a prediction or score, "
        "with a comma, semicolon, tab or space between them."
    ),
    "empty_column": Words("Column {name} has no values. Choose another, or fill it in."),
    "no_rows_left": Words(
        "No row has both a true class and the model's answer, so there is nothing to compare."
    ),
    "two_roles": Words("Column {name} is given two roles. Choose another column for one of them."),
    "regression": Words(
        "Column {name} holds measurements, as in regression, not classes. These metrics judge "
        "classifiers: choose a column of classes, or use an error such as MAE or RMSE."
    ),
    "scores_as_labels": Words(
        "Column {name} holds fractions, not classes. Choose it as the score instead."
    ),
    "not_a_number": Words(
        "Line {line} has {text} in column {name}, which is not a finite number. Correct it, or "
        "leave the cell empty."
    ),
    "thousands": Words(
        "Line {line} has {text} in column {name}: the comma may be decimal or may mark thousands. "
        "Write the column with decimal points and no thousands separators."
    ),
    "not_binary": Words(
        "A positive class applies to two classes, and the file has more: {labels}. Leave it out: "
        "every class gets its own figures."
    ),
    "needs_class_columns": Words(
        "Column {name} has the classes {labels}. One score suits exactly two classes; otherwise "
        "give the predicted class, or a score column named after each class. Regression output "
        "cannot be judged here."
    ),
    "bad_threshold": Words("The threshold must be a finite number, not {text}."),
    "threshold_needs_score": Words(
        "A threshold needs two classes and a column of scores. Choose a score, or leave the "
        "threshold out."
    ),
    "subtotal": Words(
        "Line {line} looks like a subtotal of the rows beside it. Remove such rows or, if it is "
        "data, say which values are missing, if any."
    ),
    "too_many_cells": Words(
        "Classes: {classes}; models and groups: {results}. Their confusion matrices would pass the "
        "limit of {limit} million cells. Use fewer groups."
    ),
    "long_cell": Words(
        "A cell at line {line} is over the limit of {limit} MB, or a quotation mark above it is "
        "not closed. Remove that column, or close the mark."
    ),
    "no_such_encoding": Words("There is no encoding {name}. Try utf-8, cp1250 or cp1252."),
    "other_encoding": Words(
        "Part of the file is not text in {name}. Name its encoding, or save it as UTF-8."
    ),
    "stray_fraction": Words(
        "Line {line} has {text} in column {name}, among whole numbers. If it stands for a draw or "
        "a doubt, mark it as a missing value."
    ),
    "free_text": Words(
        "Column {name} holds free text, such as {text}, not classes. Put each answer's class in a "
        "column of its own."
    ),
    "other_labels": Words(
        "The classes in {truth} ({true}) are not those in {pred} ({predicted}). Write both in the "
        "same way, mark a refusal as no answer, or choose other columns."
    ),
    "bad_goal": Words(
        "A minimum must be a number from 0 to 1, and a cost a finite number. {text} will not do."
    ),
    "bad_costs": Words(
        "Give both costs, of a false alarm and of a miss. Neither may be negative, and one must be "
        "above 0."
    ),
    "two_goals": Words(
        "Give only one of these: a threshold, a minimum recall, a minimum precision, or the two "
        "costs."
    ),
    "goal_needs_both": Words(
        "A threshold can be chosen only on rows of both classes. Give the threshold itself."
    ),
    "unreachable": Words(
        "No threshold gives {name} that precision. The most is {best}: ask for that or less."
    ),
    # Questions
    "which_sheet": Words(
        "More than one sheet holds predictions. Which is to be judged? Candidates: {candidates}."
    ),
    "no_such_sheet": Words("There is no sheet {name}. The sheets are {candidates}."),
    "stray_class": Words(
        "The class {label} occurs only at line {line}, which may be a heading or a total. Is it to "
        "be left out as missing, or kept as a class?"
    ),
    "whose_score": Words(
        "Which class does a high value in {name} stand for? The rows suggest the first of "
        "{candidates}, and the names or your choice the second."
    ),
    "unrelated": Words(
        "The classes in {pred} do not follow from the scores in {candidates}, so these may be "
        "another model's. Confirm the score, or choose none."
    ),
    "rival_score": Words(
        "Column {name} is named like a score too, and fits the rows better. Which column holds "
        "the model's score? Candidates: {candidates}."
    ),
    "rival_prediction": Words(
        "Column {name} looks like the score cut at a threshold of the model's own. Confirm it as "
        "the prediction, or choose none to have the score cut anew."
    ),
    "logit_or_probability": Words(
        "Column {name} is called a logit, yet runs from 0 to 1. Is the threshold 0, as for logits, "
        "or 0.5, as for probabilities?"
    ),
    "no_such_column": Words("There is no column {name}. The columns are {candidates}."),
    "which_truth": Words("Which column holds the true class? Candidates: {candidates}."),
    "unnamed_truth": Words(
        "No column is named as the true class, and without it the model cannot be judged. If the "
        "file has it, which is it? Candidates: {candidates}."
    ),
    "label_or_prediction": Words(
        "Column {name} may be the model's own answer, given its score. Which column holds the "
        "true class? Candidates: {candidates}. Without one, the model cannot be judged."
    ),
    "no_truth": Words(
        "No column seems to hold the true class, and without it the model cannot be judged. The "
        "columns are {candidates}."
    ),
    "which_prediction": Words("Which column holds the predicted class? Candidates: {candidates}."),
    "which_score": Words(
        "Which column holds the model's score for the positive class? Candidates: {candidates}."
    ),
    "no_prediction": Words(
        "No column seems to hold a prediction or a score. The columns are {candidates}."
    ),
    "lone_confidence": Words(
        "Column {candidates} is never under 0.5, so it seems to be the confidence in a predicted "
        "class that the file lacks. Add that class, or confirm that this is the positive class's "
        "score."
    ),
    "which_positive": Words(
        "Which class is positive, the one that the model looks for? Candidates: {candidates}."
    ),
    "no_such_label": Words("There is no class {label}. The classes are {candidates}."),
    "stacked_models": Words(
        "Column {name} seems to stack several models, and pooled figures would describe none of "
        "them. Group by it, or by nothing to pool the rows anyway."
    ),
    # Notes
    "assumed": Words(
        "The file is not Unicode, so it is read as {name:bare}. If letters look wrong, name its "
        "encoding, such as cp1252."
    ),
    "not_data": Words(
        "Titles, comments and further headers left out: {count}, the first at line {line}."
    ),
    "unanswered": Words("Rows with no answer from a model: {count}, the first at line {line}."),
    "unscored": Words(
        "Rows with a prediction but no score, left out of the curves and their areas: {count}, the "
        "first at line {line}."
    ),
    "gaps": Words("Read as missing, not as a class: {spellings}."),
    "refusals": Words("Read as no answer, not as a class: {spellings}."),
    "sentinel": Words(
        "Column {name} holds probabilities, except for {text:bare}, which is read as missing."
    ),
    "margin": Words("The score is {first} minus {second}, as the higher of the two wins."),
    "other_class": Words(
        "Column {name} scores the class {label}, so the positive class's score is {whole} minus it."
    ),
    "footer": Words("Line {line} is taken for a footer and left out: {text}."),
    "subtotals": Words("Subtotals left out: {count}, the first at line {line}."),
    "unknown_truth": Words(
        "Rows left out because their true class is unknown: {count}, the first at line {line}."
    ),
    "respelled": Words("Read as the class {label}: {spellings}."),
    "confidence": Words(
        "Column {name} is read as the confidence in the predicted class. Where that class is "
        "negative, the score is {whole} minus it."
    ),
    "disagreement": Words(
        "The classes in {pred} do not follow from the scores in {score}. Check that they come "
        "from one model: ROC AUC, AP and calibration describe the scores alone."
    ),
    "measured": Words(
        "Column {name} has many different numbers, each taken as a class. If they are "
        "measurements, this is regression, and these metrics do not apply."
    ),
    "joined_labels": Words(
        "A label such as {label} seems to list several classes. Each combination is taken as one "
        "class."
    ),
    "pooled": Words(
        "Column {name} looks like a fold or group (values: {count}). All rows are pooled; group "
        "by it to see each separately."
    ),
    "weights": Words(
        "Column {name} may hold counts or weights. It is not used: every row counts once."
    ),
    "unused": Words("Not used, though named like a model's output: {names}."),
}
