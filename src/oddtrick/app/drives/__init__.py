"""A live whist drive: its log, who may change it, and what each page is told."""
