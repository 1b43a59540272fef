"""The ways to call the reference: command lines, the adapter protocol and the stores."""
