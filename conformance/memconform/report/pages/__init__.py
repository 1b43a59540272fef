"""What each HTML page shows, worked out from a result. The templates only lay it out."""
