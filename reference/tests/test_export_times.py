"""The ways in which programs dump a time."""

import pytest

from memref.io import times


@pytest.mark.parametrize(
    "value",
    [
        "2026-03-01 09:30:00+00",
        "2026-03-01 10:30:00 +01:00",
        "2026-03-01 10:30:00.000 +0100 CET",
        "2026-03-01 09:30:00 UTC",
        "Sun, 01 Mar 2026 09:30:00 GMT",
        "Sun, 01 Mar 2026 09:30:00 -0000",
        "Sun Mar 01 2026 10:30:00 GMT+0100 (Central European Standard Time)",
        "2026-03-01 01:30:00 AM PST-0800",
        "2026-03-01 15:00:00 GMT+5:30",
        "2026/03/01 09:30",
        "March 1, 2026 at 9:30\u202fAM UTC",
        "Sunday, March 1st 2026, 12:30:00 pm +03",
        "1 March 2026 12:30 am GMT-9",
        1772357400,
        "1772357400000",
        1772357400_000_000,
        1772357400_000_000_000,
    ],
)
def test_each_spelling_names_the_same_moment(value):
    assert times.from_export(value) == times.instant("2026-03-01T09:30:00Z")


def test_eight_digits_are_a_day_and_no_count_of_seconds():
    assert times.from_export(20260301) == times.instant("2026-03-01")


@pytest.mark.parametrize(
    "value",
    [
        2026,
        "2026",
        "01/03/2026",
        "Sun, 31 Feb 2026 09:30:00 GMT",
        "2026-03-01 09:30:00 CST",
        "March 1, 2026 13:30 PM",
        "Room 1, 2026",
        True,
        1e30,
        None,
    ],
)
def test_nothing_is_guessed(value):
    assert times.from_export(value) is None
