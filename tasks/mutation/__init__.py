"""The parts of `tasks.mutate`."""
