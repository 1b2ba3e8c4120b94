"""The application over HTTP, with its threads, its processes and its database."""
