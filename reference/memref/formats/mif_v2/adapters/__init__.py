"""The six adapters between MIF v2 and its neighbours."""
