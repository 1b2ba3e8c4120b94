"""Training the networks of `engine.playouts`, for any game."""
