"""laplaspack."""
