"""Reviews, lessons, puzzles and deal files, as their pages ask for them."""
