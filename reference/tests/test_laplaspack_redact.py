"""A partial view has no copy of what is withheld, or it is not written."""

import pytest

from laplaspack_support import PIER, built, memref, run_sql
from memref.formats.laplaspack import reader
from memref.formats.laplaspack.copies import MASK, Withheld
from memref.formats.laplaspack.redact import redact
from memref.formats.laplaspack.tiers import Tiers
from memref.io.errors import InputError


def view_of(folder, lines, **tiers):
    """The source of the view of a pack in which these lines follow one node."""
    pack = built(folder / "notes.laplaspack", PIER + lines)
    redact(pack, folder / "view", Tiers(tiers))
    return reader.source(folder / "view")["notes.lmd"].removeprefix(PIER)


@pytest.mark.parametrize("key", ["phone,home-address", "home_address", "phone ", ""])
@pytest.mark.parametrize("tier", ["secret", "masked"])
def test_a_key_that_names_no_field_is_refused(key, tier, tmp_path):
    lines = ">>phone: 555-0142\n>>home-address: 12 Quay Lane\n"
    with pytest.raises(InputError, match="from these: home-address, id, phone"):
        view_of(tmp_path, lines, **{"phone": "secret", key: tier})
    assert not (tmp_path / "view").exists()


def test_the_command_fails_on_a_list_of_keys(tmp_path):
    built(tmp_path / "p", f"{PIER}>>phone: 555-0142\n>>pin: 471\n")
    assert memref(tmp_path, "redact p -o view --secret phone,pin").status == 1
    assert not (tmp_path / "view").exists()
    assert memref(tmp_path, "redact p -o view --secret PHONE --secret pin").status == 0


@pytest.mark.parametrize(
    ("value", "copy"),
    [
        ("471", "Her locker opens with 471."),
        ("471", ">>note: PIN471"),
        ("471", "[[Locker 471]]"),
        ("471", "@@note on=Pier status=471\nCalm.\n@@"),
        ('"471"', "It is 471."),
        ("7", "She has 7 keys."),
        ("AB", "Her blood group is ab."),
        ("암호", "암호는 비밀"),
        ("zebra", "[[Zebra crossing]]"),
        ("12 Quay Lane", "She lives at 12 Quay\n  Lane."),
        ("Café Rouge", "At Cafe\u0301 Rouge."),
        ("zebra", "- >>pin: otter"),
        ("555-0142", "Call 555 0142."),
        ("12 Quay Lane", "[[12_quay_lane]]"),
        ("12 Quay Lane", "See maps.example/12%20Quay%20Lane"),
        ("type two diabetes", "> She has type two\n> diabetes."),
        ("Ada's boat", "It is Ada\u2019s boat."),
        ("zebra", "ze\u00adbra"),
        ("**471**", "It is 471."),
        ("12 Quay Lane,", "  Falmouth"),
        ("", "- 12 Quay Lane"),
    ],
)
def test_a_copy_that_would_stay_is_refused(value, copy, tmp_path):
    with pytest.raises(InputError, match="line 5"):
        view_of(tmp_path, f">>pin: {value}\n{copy}\n", pin="secret")
    assert not (tmp_path / "view").exists()


def test_a_short_copy_outside_the_source_is_refused(tmp_path):
    pack = built(tmp_path / "locker-471.laplaspack", f"{PIER}>>pin: 471\n")
    with pytest.raises(InputError, match="the name of a shard"):
        redact(pack, tmp_path / "view", Tiers({"pin": "secret"}))


@pytest.mark.parametrize(
    ("key", "arrow"),
    [
        ("part_of", "[[Pier]] ->(part-of) [[Quay]]"),
        ("contradicts", "[[Quay]] ->(contradicts) [[Pier]]"),
        ("owner", "[[pier]] ->(owner) [[Quay]]"),
    ],
)
def test_a_link_that_is_stated_twice_is_refused(key, arrow, tmp_path):
    with pytest.raises(InputError, match="link of line 4 a second time"):
        view_of(tmp_path, f">>{key}: [[Quay]]\n\n[[Quay]]\n{arrow}\n", **{key: "secret"})


@pytest.mark.parametrize(
    ("value", "rest"),
    [
        ("471", "Berth 4712 is free."),
        ("1", "@@note on=Pier at=2026-03-01T10:00:00Z\nCalm.\n@@"),
        ("on", "@@note on=Pier\nOnly once.\n@@"),
        ("held", "Calm."),
        ("seat", "These attempts failed."),
        ("10.00", "@@note on=Pier at=2026-03-01T10:00:00Z\nCalm.\n@@"),
        ("zebra", "The next line is prose."),
    ],
)
def test_what_only_resembles_a_value_stays(value, rest, tmp_path):
    view = view_of(tmp_path, f">>pin: {value}\n{rest}", pin="masked")
    assert view == f">>pin: {MASK}\n{rest}"


def test_longer_copies_are_masked(tmp_path):
    view = view_of(tmp_path, ">>gate: zebra\n>>what: Say ZEBRA\n\nİt is zebra.\n", gate="secret")
    assert view == f">>what: Say {MASK}\n\nİt is {MASK}.\n"
    assert b"zebra" not in (tmp_path / "view").read_bytes().lower()


@pytest.mark.parametrize("value", ["Has gout.", "**has gout**", "[[Has gout]]"])
def test_what_stands_around_a_value_does_not_hide_its_copy(value, tmp_path):
    view = view_of(tmp_path, f">>ill: {value}\n\nShe has gout, sadly", ill="secret")
    assert view == f"\nShe {MASK}, sadly"


def test_each_spelling_of_a_key_is_withheld(tmp_path):
    lines = ">>home-town: Oban\n>>Home_Town: Wick\n>>home town: Ayr\n>>home-town\uff1a Ely\nCalm."
    assert view_of(tmp_path, lines, **{"home-town": "secret"}) == "Calm."


def test_masked_ids_do_not_make_one_node_of_all(tmp_path):
    pack = built(tmp_path / "p", f"{PIER}\n[[Quay]]\n>>id: lp_2\n")
    redact(pack, tmp_path / "view", Tiers({"id": "masked"}))
    assert [one["stable_id"] for one in reader.read(tmp_path / "view")["entities"]] == [None, None]


@pytest.mark.parametrize(
    "think",
    ["@@note on=Pier\nBribe him", "@@idea on=Pier\nBribe him\n@@", "  @@note\n  Bribe him\n  @@"],
    ids=["never closed", "of no known type", "indented"],
)
def test_a_mistyped_think_is_not_passed_on_as_prose(think, tmp_path):
    pack = built(tmp_path / "p", f"{PIER}\n{think}\n")
    with pytest.raises(InputError, match="looks like a think on line 5"):
        redact(pack, tmp_path / "view", Tiers({}, thinks="secret"))
    assert not (tmp_path / "view").exists()


def test_a_withheld_think_keeps_only_the_attributes_of_the_spec(tmp_path):
    pack = built(tmp_path / "p", f'{PIER}@@note on=Pier id="t 1" title=Bribe him soon\nNow\n@@')
    redact(pack, tmp_path / "view", Tiers({}, thinks="secret"))
    assert reader.source(tmp_path / "view")["p.lmd"] == f'{PIER}@@note on=Pier id="t 1"\n@@'


def test_a_part_that_recurs_and_what_is_left_out_are_named(tmp_path):
    pack = built(tmp_path / "p", f"{PIER}>>phone: 555-0142, 555-0199\n\nCall 555-0199.\n")
    run_sql(pack, "ALTER TABLE edges ADD x_rank; INSERT INTO manifest VALUES ('licence', 'CC0')")
    part, column, key = redact(pack, tmp_path / "view", Tiers({"phone": "secret"}))
    assert "line 5 of the view repeats a part" in part
    assert "edges.x_rank" in column
    assert "licence" in key


def test_copies_that_overlap_leave_no_rest():
    withheld = Withheld(["tide", "tide table", "table top"])
    assert withheld.masked("A tide table top, a tide.") == f"A {MASK}, a {MASK}."


def test_many_values_are_masked_in_one_pass():
    """Trying each value at each place would take many minutes here."""
    values = [f"555-{number:06}" for number in range(50_000)]
    assert Withheld(values).masked(" ".join(values)) == " ".join([MASK] * len(values))
