"""Each seat's chance to win: from a solved table where there is one, and else estimated."""
