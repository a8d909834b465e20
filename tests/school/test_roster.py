"""Rosters as people save and paste them."""

import pytest

from curriculum.catalogue import speaking
from tutor.school.people.roster import read_roster, roster_text
from workers.refusal import Refusal

BOTH = [("zoe@example.org", "Zoé Lœuvre"), ("l.o'neil@example.org", "Léo O'Neil")]
FRENCH_EXCEL = (
    "Nom;Prénom;Adresse de courriel;Groupe\r\n"
    "Lœuvre;Zoé;Zoe@Example.org;A\r\nO'Neil;Léo;l.o'neil@example.org;B\r\n;;;\r\n"
)


@pytest.mark.parametrize(
    "text",
    [
        FRENCH_EXCEL,
        '\ufeff"First name","Last name","ID number","Email address",Groups\n'
        "Zoé,Lœuvre,12,zoe@example.org,\"A, B\"\nLéo,O'Neil,,l.o'neil@example.org,\n",
        "username,firstname,lastname,email\nz,Zoé,Lœuvre,zoe@example.org\nl,Léo,O'Neil,l.o'neil@example.org",
        "Zoé\tLœuvre\tzoe@example.org\t2041\n\nLéo\tO'Neil\tl.o'neil@example.org\t2042\nZ\tL\tZOE@example.org\t1",
        "E-mail,Nom complet,Nom\rzoe@example.org\u00a0,Zoe\u0301  Lœuvre,x\rl.o'neil@example.org,Léo O'Neil,y",
        "Zoé Lœuvre <zoe@example.org>, Léo O'Neil <l.o'neil@example.org>",
        '"Zoé Lœuvre" <zoe@example.org>; "Léo O\'Neil" <l.o\'neil@example.org>;',
        "Zoé Lœuvre zoe@example.org\nl.o'neil@example.org Léo O'Neil",
    ],
)
def test_each_gives_the_same_people(text):
    assert read_roster(text) == BOTH


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_a_file_keeps_its_accents(encoding):
    assert read_roster(roster_text(FRENCH_EXCEL.encode(encoding))) == BOTH


def test_addresses_alone():
    assert [email for email, _ in read_roster("a@example.org, b@example.org c@example.org")] == [
        f"{name}@example.org" for name in "abc"
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a@example.org\nb.example.org", "Line 2"),
        ("a@example.org, b.example.org, c@example.org", "Line 1"),
        ("a@example.org, b.example.org", "Line 1"),
        ("name,email\nA,a@example.org\n\nB,b@example", "Line 4"),
        ("=cmd@example.org", "Line 1"),
        ("name,email\n", "no email address"),
    ],
)
def test_a_doubtful_line_is_named(text, words):
    with speaking("en"), pytest.raises(Refusal, match=words):
        read_roster(text)


def test_a_workbook_is_told_from_text():
    with speaking("en"), pytest.raises(Refusal, match="CSV"):
        roster_text(b"PK\3\4" + b"sheet" * 50)


def test_two_columns_of_addresses_must_agree():
    assert read_roster("Nom;Mail;Mail 2\nAda;ada@example.org;Ada@example.org")[0].email == "ada@example.org"
    with pytest.raises(Refusal, match="parent@example"):
        read_roster("Nom;Mail du parent;Mail\nAda;parent@example.org;ada@example.org")
