"""The validators: one folder for each format, and the parts that they share."""
