"""`memconform fuzz`: how generated cases are drawn, shrunk and saved. Start at `campaign`."""
