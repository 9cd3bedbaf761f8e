"""From a file of predictions, as people save them, to a report."""

from clfmetrics import _pickles
from clfmetrics.files._messages import AmbiguityError, FileError
from clfmetrics.files._read import read_predictions

__all__ = ["AmbiguityError", "FileError", "read_predictions"]
_pickles.publish(__name__)
