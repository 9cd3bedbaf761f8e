"""From a file of predictions, as people save them, to a report."""

from clfmetrics import _pickles
from clfmetrics.files._messages import AmbiguityError, FileError
from clfmetrics.files._output import report
from clfmetrics.files._read import read_predictions
from clfmetrics.files._roles import models, runs

__all__ = ["AmbiguityError", "FileError", "read_predictions"]
_pickles.publish(__name__)
_pickles.moved(__name__, _models=models, _report=report, _rows=runs)
_gone = _pickles.discarded("Chart Grid Heading Point Points Result _against_rest _plot")
_pickles.moved(__name__, _document=_gone, _evaluation=_gone, _layout=_gone)
