"""What the browser lends, each in the shape that `farkle.ui` asks for."""
