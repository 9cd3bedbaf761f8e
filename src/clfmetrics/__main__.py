"""`python -m clfmetrics`."""

from clfmetrics.cli import main

raise SystemExit(main())
