"""The command line and the site build. Host only: never sent to the browser."""


class ToolError(Exception):
    """A failure whose message tells the user all they need, without a traceback."""
