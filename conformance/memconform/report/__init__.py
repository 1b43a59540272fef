"""One module for each output. All are made from the result file alone."""
