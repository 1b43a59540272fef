"""The keys of `expect` that case files of version 1 have, in today's keys."""

from memref.io.pointer import Json

_RENAMED = {
    "memories": "records_read",
    "mentions": "bodies_contain",
    "holds": "files_contain",
    "contained": "stays_inside",
}
# Each of these keys is now one part of another key.
_PARTS = {
    "issue": ("diagnosis", "has"),
    "no_issue": ("diagnosis", "has_no"),
    "notices": ("diagnosis", "codes_of_losses"),
    "native_keys": ("native_record", "keys"),
    "native_lists": ("native_record", "lists"),
    "native_sorted": ("native_record", "sorted"),
    "native_within": ("native_record", "within"),
}
# Each of these keys listed fields, which now each have this demand.
_DEMANDS = {
    "survives": ("comes_back", "always"),
    "accounted": ("comes_back", "or-reported"),
    "unaltered": ("comes_back", "not-just-nearly"),
    "native_survives": ("native_comes_back", "always"),
    "native_accounted": ("native_comes_back", "or-reported"),
}
_LOSS_REPORTS = {"truthful": "truthful", "counted": "exact", "gated": "gated"}
_CUT_NAMES = ("name_cut_from", "name_shortened_from")


def upgrade_expect(old: Json) -> Json:
    new: Json = {}
    for key, value in old.items():
        if key in _PARTS:
            name, part = _PARTS[key]
            new.setdefault(name, {})[part] = value
        elif key in _DEMANDS:
            name, demand = _DEMANDS[key]
            new.setdefault(name, {}).update(dict.fromkeys(value, demand))
        elif key in _LOSS_REPORTS:
            new["loss_report"] = _LOSS_REPORTS[key]
        elif key == "warns" and value == "if-empty":
            new["warns_or_reads"] = True
        elif key not in _CUT_NAMES:
            new[_RENAMED.get(key, key)] = value
    if "name_cut_from" in old:
        _expect_name(new, {"$start_of": old["name_cut_from"], "$cut_at": 60})
    if "name_shortened_from" in old:
        _expect_name(new, {"$start_of": old["name_shortened_from"]})
    return new


def _expect_name(expect: Json, name: Json) -> None:
    first, *others = expect.get("records_read", [{}])
    expect["records_read"] = [{"name": name, **first}, *others]
