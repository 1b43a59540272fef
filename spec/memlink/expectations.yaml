version: 1

keys:
  memories:
    summary: TO BE DESCRIBED
    schema: {}
  mentions:
    summary: TO BE DESCRIBED
    schema: {}
  somewhere:
    summary: TO BE DESCRIBED
    schema: {}
  name_cut_from:
    summary: TO BE DESCRIBED
    schema: {}
  name_shortened_from:
    summary: TO BE DESCRIBED
    schema: {}
  sound:
    summary: TO BE DESCRIBED
    schema: {}
  sourced:
    summary: TO BE DESCRIBED
    schema: {}
  warns:
    summary: TO BE DESCRIBED
    schema: {}
  same_as:
    summary: TO BE DESCRIBED
    schema: {}
  then_spoil:
    summary: TO BE DESCRIBED
    schema: {}
  issue:
    summary: TO BE DESCRIBED
    schema: {}
  no_issue:
    summary: TO BE DESCRIBED
    schema: {}
  native_keys:
    summary: TO BE DESCRIBED
    schema: {}
  native_lists:
    summary: TO BE DESCRIBED
    schema: {}
  native_sorted:
    summary: TO BE DESCRIBED
    schema: {}
  native_within:
    summary: TO BE DESCRIBED
    schema: {}
  holds:
    summary: TO BE DESCRIBED
    schema: {}
  contained:
    summary: TO BE DESCRIBED
    schema: {}
  accounted:
    summary: TO BE DESCRIBED
    schema: {}
  unaltered:
    summary: TO BE DESCRIBED
    schema: {}
  survives:
    summary: TO BE DESCRIBED
    schema: {}
  truthful:
    summary: TO BE DESCRIBED
    schema: {}
  counted:
    summary: TO BE DESCRIBED
    schema: {}
  gated:
    summary: TO BE DESCRIBED
    schema: {}
  native_survives:
    summary: TO BE DESCRIBED
    schema: {}
  native_accounted:
    summary: TO BE DESCRIBED
    schema: {}
  notices:
    summary: TO BE DESCRIBED
    schema: {}
