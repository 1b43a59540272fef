"""Into a MIF 1.x bundle, from 0.1 and from other memory systems."""
