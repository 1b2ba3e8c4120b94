"""All that people can do. It does no I/O and starts no thread, so that it can run anywhere."""
