"""The pages and routes for learning, a module to a subject."""
