"""Generated cases: how they are drawn, shrunk and saved."""
