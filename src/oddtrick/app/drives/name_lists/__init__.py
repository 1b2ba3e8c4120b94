"""Lists of players, as people really type and save them."""
