"""What a format gives the suite, and how the suite finds it."""
