"""The Tour: a match at each animal's own table, with a die to choose after every win."""
