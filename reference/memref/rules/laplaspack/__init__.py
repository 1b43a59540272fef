"""The validator of laplaspack."""
