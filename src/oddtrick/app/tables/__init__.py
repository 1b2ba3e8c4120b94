"""A live table: its seats, its events, its bots' moves, and what each seat is shown."""
