"""A list of names gives the same members, however it was typed or saved."""

import pytest
from django.core.exceptions import ValidationError
from django.utils import translation

from snowberry.club.invitations import name_lists

NAMES = ["Zoë Lee", "Bo Müller", "José Peña"]


def names_in(saved, columns=()):
    text = name_lists.text_of(saved) if isinstance(saved, bytes) else saved
    return [each.name for each in name_lists.read(text, columns).names]


@pytest.mark.parametrize(
    "text",
    [
        "Zoë Lee\nBo Müller\nJosé Peña",
        "  Zoë\u00a0 Lee \r\n\r\nBo Mu\u0308ller\rJosé Peña\r\n,,\r\n",
        "Zoë Lee, Bo Müller, José Peña",
        "1. Zoë Lee\n2. Bo Müller\n- José Peña",
        'Name\n"Lee, Zoë"\n"Müller, Bo"\n"Peña, José"',
        "Room,Name,E-mail\n1,Zoë Lee,z@example.org\n2,Bo Müller,\n3,José Peña,",
        "sep=;\nNachname;Vorname\nLee;Zoë\nMüller;Bo\nPeña;José",
        "Autumn list\n\nFirst name\tSurname\nZoë\tLee\nBo\tMüller\nJosé\tPeña\n",
        "Lee, Zoë\nMüller, Bo\nPeña, José",
        "Room,Name of resident\n1,Zoë Lee\n2,Bo Müller\n3,José Peña",
        "Name,Paid\nZoë Lee,1\nBo Müller,1\nJosé Peña,0\nTotal,2",
        "7;Zoë Lee\n8;Bo Müller\n9;José Peña",
    ],
)
def test_each_layout_gives_the_same_names(text):
    assert names_in(text) == NAMES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_each_usual_encoding_gives_the_same_names(encoding):
    assert names_in("\r\n".join(["Name", *NAMES]).encode(encoding)) == NAMES


def test_utf_8_is_never_taken_for_another_encoding():
    assert names_in("Veë Rävî-Biçbînâ\nBo Müller".encode()) == ["Veë Rävî-Biçbînâ", "Bo Müller"]


def test_a_japanese_excels_file_has_the_family_name_first():
    with translation.override("ja"):
        assert names_in("姓,名\r\n山田,花子\r\n佐藤,太郎\r\n".encode("cp932")) == [
            "山田 花子",
            "佐藤 太郎",
        ]


def test_a_suffix_stays_at_the_end():
    assert names_in("Name\nJohn Smith, Jr.") == ["John Smith Jr."]


def test_the_host_can_choose_the_columns():
    assert names_in("East,Zoë,Lee\nWest,Bo,Müller", [1, 2]) == NAMES[:2]


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"", "No names were found"),
        (b"1\n2\n", "No names were found"),
        (b"PK\x03\x04\x14", "workbook"),
        (b"\x89PNG\0\0\0\x81\x8d", "cannot be read"),
        (b"Ann\n" * 201, "at most 200"),
        (b"a" * 200_000, "cannot be read"),
        (b'Ann\n"Bo\nCy', "line 2 is never closed"),
    ],
    ids=range(7),
)
def test_what_is_no_list_is_refused_with_its_cause(saved, cause):
    with pytest.raises(ValidationError, match=cause):
        names_in(saved)
