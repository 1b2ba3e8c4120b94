"""The rules of a whist drive. Its players say "hand" for a deal, and so does this package."""
