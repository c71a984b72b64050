"""The page. The only part of Farkle that touches the browser."""
