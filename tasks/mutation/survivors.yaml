# The mutants of seed 4 that no case noticed (docs/power.md). Each has the `id`, `before` and
# `after` that `python -m tasks.mutate` prints, its `file`, a `reason` and one of these as `label`.
# The labels are model-labelled, from reading the code. A survivor without one counts as a gap.
#   equivalent: no input makes it behave otherwise.
#   ungoverned: it behaves otherwise, but only where no spec says what must happen.
#   gap: it changes, or may change, what a spec governs, so a case is missing.
survivors: []
