"""Who can reach this server, and at what address."""
