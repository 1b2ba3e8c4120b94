"""The routes and pages of a whist drive."""
