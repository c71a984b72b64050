"""The script that PyScript runs."""

from farkle.web.app import start

start()
