"""Into a MIF 1.x bundle, from 0.1 and from other memory systems (E37).

1. A source (`vault`, `basic_memory` or `vendors`) reads its input through an account, and gives
   a `draft` of each memory.
2. `relinking` points its links at the new files, and `fitting` makes it valid.
3. `bundle` runs these steps, asks the account what was left behind, and writes the folder.
"""
