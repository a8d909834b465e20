"""A list of students, as a spreadsheet or Moodle saves it, or as it is pasted from a message."""

import csv
import io
import re
from collections.abc import Iterator
from email.utils import getaddresses
from typing import NamedTuple

from charset_normalizer import from_bytes

from curriculum.catalogue import say
from tutor.school.people.accounts import EMAIL, clean_email, clean_name
from tutor.school.people.classes import MOST_MEMBERS
from workers.refusal import Refusal, quoted

# By what is left of a heading without its spaces and signs, in the order in which a name is written.
_NAME_HEADINGS = (
    {"firstname", "givenname", "forename", "prénom", "prenom"},
    {"lastname", "surname", "familyname", "nom", "nomdefamille", "name", "student", "étudiant", "élève"},
)
_WHOLE_NAME_HEADINGS = {"fullname", "nomcomplet", "nomprénom", "prénomnom", "nometprénom", "studentname"}
_EMAIL_HEADING = re.compile(r"mail|courriel|^(adresse)?m[eé]l$")


class Person(NamedTuple):
    email: str
    name: str = ""


def roster_text(file: bytes) -> str:
    """Spreadsheets save text in one of these three encodings."""
    text = from_bytes(file, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if text is None or file.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise Refusal("invalid_argument", say("school-roster-not-text"))
    return str(text)


def read_roster(text: str) -> list[Person]:
    """All of it or, at a line that names nobody, none. An address that comes twice counts once."""
    rows = list(_rows(text))
    headings: list[str] = []
    if rows and not any("@" in cell for cell in rows[0][1]):
        first = [re.sub(r"[\W_]", "", cell.casefold()) for cell in rows[0][1]]
        if any(map(_EMAIL_HEADING.search, first)):
            headings, rows = first, rows[1:]
    people: dict[str, Person] = {}
    for line, cells in rows:
        found = _under_headings(headings, cells) if headings else _without_headings(cells)
        if not found or not all(EMAIL.fullmatch(person.email) for person in found):
            raise Refusal("invalid_argument", say("school-roster-line", line=line, text=quoted(" ".join(cells))))
        for email, name in found:
            people.setdefault(clean_email(email), Person(clean_email(email), clean_name(name)))
    if not people:
        raise Refusal("invalid_argument", say("school-roster-empty"))
    if len(people) > MOST_MEMBERS:
        raise Refusal("limit_exceeded", say("school-class-full", limit=MOST_MEMBERS))
    return list(people.values())


def _rows(text: str) -> Iterator[tuple[int, list[str]]]:
    text = text.removeprefix("\ufeff")
    first_line = re.sub(r'"[^"]*"', "", text.strip("\r\n").partition("\n")[0])
    delimiter = next((each for each in "\t;" if each in first_line), ",")
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield reader.line_num, [cell.strip() for cell in cells]
    except csv.Error:
        raise Refusal("invalid_argument", say("school-roster-not-text")) from None


def _under_headings(headings: list[str], cells: list[str]) -> list[Person]:
    named = list(zip(headings, cells, strict=False))
    emails = [cell for heading, cell in named if _EMAIL_HEADING.search(heading) and "@" in cell]
    if len({email.lower() for email in emails}) > 1:
        # One may be a parent's or a tutor's, who would get the student's account.
        raise Refusal("invalid_argument", say("school-roster-two-addresses", emails=quoted(", ".join(emails), 200)))
    whole = [cell for heading, cell in named if heading in _WHOLE_NAME_HEADINGS]
    parts = [cell for wanted in _NAME_HEADINGS for heading, cell in named if heading in wanted]
    return [Person(emails[0], " ".join(whole[:1] or parts))] if emails else []


def _without_headings(cells: list[str]) -> list[Person]:
    """Words beside one address are its owner's name. Several addresses are several people."""
    found: list[Person] = []
    words = []
    for cell in cells:
        if "<" in cell:
            found += [Person(email, name) for name, email in getaddresses([cell])]
            continue
        for word in re.split(r"[\s,;]+", cell):
            if "@" in word:
                found.append(Person(word))
            elif not word.isdigit():
                words.append(word)
    if any(re.search(r"\w\w\.[a-z]{2,}$", word) for word in words):
        return []  # An address that lost its @.
    if len(found) == 1:
        return [Person(found[0].email, " ".join([*words, found[0].name]))]
    # Words between several addresses could be anyone's.
    return [] if any(words) else found
