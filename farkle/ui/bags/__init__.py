"""Special dice: their odds, the catalogue, and choosing a bag of them."""
