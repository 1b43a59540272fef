"""`compare`: what was lost, changed or added between two exports."""
