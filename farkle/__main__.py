"""`python -m farkle`."""

from farkle.tools.cli import main

raise SystemExit(main())
