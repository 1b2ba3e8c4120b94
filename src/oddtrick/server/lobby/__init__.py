"""The pages for inviting friends, and for joining them."""
