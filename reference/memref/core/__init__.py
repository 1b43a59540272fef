"""What all formats share: careful readers, findings and the adapter protocol."""
