"""What the page of deal files shows."""
