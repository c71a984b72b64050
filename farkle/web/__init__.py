"""The shell: the only part of Farkle that touches the browser."""
