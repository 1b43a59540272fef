"""All that the suite knows of each format, one package for each."""
