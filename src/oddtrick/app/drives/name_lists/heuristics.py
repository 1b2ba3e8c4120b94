"""What a heading or a cell looks like. A wrong clue may cost a question, but hides no cell."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

ROLES = ("name", "title", "first", "last", "partner", "category", "ignore")
NAME, TITLE, FIRST, LAST, PARTNER, CATEGORY, IGNORE = ROLES
LONGEST_PIECE = 200  # nothing longer is a name, and patterns would be slow on it
_words = partial(re.compile, flags=re.IGNORECASE)

# Without those that are as often surnames, such as Lee and Ray.
_FORENAMES = set(Path(__file__).with_name("forenames.txt").read_text("utf-8").casefold().split())
_GENDERS = _words(r"([flw]|female|lady|ladies|wom[ae]n)|[mg]|male|gents?|(gentle)?m[ae]n")
_WHO = "(player|member|guest|attendee|participant|entrant|person|competitor|your)s?"
_GIVEN, _FAMILY = "(first|given|christian|fore|f|middle)", "(last|family|second|sur|l)"
_HEADINGS = {
    TITLE: "title",
    FIRST: rf"({_WHO} )?(\d )?({_GIVEN} ?names?|first|(middle )?initials?|vorname|prénom)( \d)?",
    LAST: rf"({_WHO} )?(\d )?({_FAMILY} ?names?|last|nachname|nom de famille)( \d)?",
    PARTNER: rf"(partner|spouse)s?( \w* ?name)?|name of partner|playing with|({_WHO}|name) ?(2|b)",
    NAME: rf"({_WHO} )?(full ?)?names?( of {_WHO})?|{_WHO}|pairs?|who|nom|naam|enw",
    CATEGORY: r"(prize )?(category|group|class|section)|gender|sex|m f|f m|l g|lady( or)? gent\w*",
}
_NUMBERED = re.compile(rf"({_WHO}|name) ?(\d|one|two|a|b)|north|east|south|west")
_OTHER_HEADING = _words(
    r"no\.?|number|id|title|table|paid|e.?mail( address)?|(tele)?phone( number| no)?|tel|mobile"
    r"|address|village|town|notes?|rank|place|total|date|amount|.*contact|next of kin|.* by"
)
AND = _words(r" (?:&|and|\+|/) |(?<=[^\W\d]{2})\.? ?[&/] ?(?=[^\W\d]{2})")
HONORIFIC = _words(r"((mr|mrs|miss|ms|mx|dr|rev|revd|sir|prof|cllr)\b\.?( ?(&|and|/) ?)?)+")
INITIALS = re.compile(r"[^\W\d_]\.?|([A-Z]\.? ?){2}|([A-Z][. ]+)+[A-Z]?")
DETAIL = _words(
    r"[-+(#£$€ ]*+\d[-\d\s.,:/()£$€%½=TZ+]*+(st|nd|rd|th|p|am|pm)?|[^\s@]++@[^\s@]++"
    r"|y|n|yes|no|true|false|x|paid|unpaid|cash|card|cheque|n/a|tbc|[-–?✓✔]"
)
PLACE = _words(
    r"^\d|[a-z]\d|^the |\S (st\.?|street|r(oa)?d|ave(nue)?|crescent|terrace|gardens|close|way)$"
    r"|\b(cottages?|house|farm|lodge|barn|flat|bungalow|view|vicarage|rectory|manor|wi|club)\b"
)
TITLE_WORDS = _words(
    r"\b(whist|drive|players|entrants|entries|attendees|members|names|list|sign.up|results|wi|u3a"
    r"|report|club|register|(village|church|parish) hall|exported|printed|generated|updated|society"
    r"|evening|afternoon|appeal|fundraiser|association|institute|legion|\d\d?(st|nd|rd|th) \w+"
    r"|[a-z]{3,6}day,? (\d+|night)|(19|20)\d\d)\b|\d/\d+/\d|\d ?[ap]m\b|^#\s"
    r"|^(mon|tues|wednes|thurs|fri|satur|sun)day$"
)
TOTAL = _words(
    r"((grand |sub ?|room )?totals?|count|sum|average|number of \w+)"
    r"( (players|paid|names|people))?([\s:=(]+[\d£$€].*|:)?|\d+ (players|people|names)\b.*"
)
COMING = _words(r"(coming|attending|playing|present|rsvp|confirmed)\??")
RESERVES = _words(r"reserves?|sub(stitute)?s|stand.?bys?|wait(ing)? ?list|maybes?|possibles")
ABSENT = _words(r"apologies|absent|cancel\w+|(not|can.?t|cannot) (com|play|mak)\w+( it)?")
GROUP = _words(
    r"(table|pair|team) \d+|sitting out|visitors|guests|latecomers|members|players|names?"
)
NOTE = _words(r"(from|sent|to|cc|subject|date|time|venue|organi[sz]er|contact|n\.?b|p\.?s)\.?: ")
GREETING = _words(r"(hi|hello|dear|good (morning|afternoon|evening))( |,?$)|sent from")
SIGN_OFF = _words(
    r"((many |with )?thanks|thank you|(kind |best |warm )?regards|(best|good) wishes|all the best"
    r"|cheers|yours( \w+)?|love from)\b[,.!]?"
)
_PROSE = re.compile(r"\b(the|for|you|are|is|have|has|we|our|be|me|if|to|on)\b")
_NUMBERING = re.compile(r"^\s*([#(]?\d{1,3}([.):]| [-–] | )(?! ?\d)|[-–·*▪◦\uf0b7] |•|\(\d+\)$)")
_CONTACT = _words(
    r"[(<\[]?((?<![^\s(<])[^\s@,;]++@[^\s@,;]++|(?<![\w+])((tel|phone|mob(ile)?|ph)\W{0,3})?"
    r"(?!\d{4}-\d\d-)\+?(\d[ .()-]{0,2}){4,}\d|\b(un|not )?paid\b|[£$€]\d[\d.]*|[✓✔])[)>\]]?"
)
# After a first name alone, “(the vet)” tells one John from another, and stays.
_REMARK = re.compile(r"(\w \w[^ ;]{0,60})(?: [-–] |: | ?\(([^()\d]{1,99})\) *(?=$|[,;]))")
PREFIX = r"(?:[Dd][eau]|[Ll][ae]|[Vv][ao]n|[Dd]e[rn]|St\.?|Ma?c) "
_HALVES = re.compile(rf"((?:{PREFIX})*[^\s,;]+), ?([^,;\d]+)")


def _plain(heading: str) -> str:
    """Without what is in brackets, or any punctuation."""
    bare = re.sub(r"\(.*?\)|['’]s\b", "", heading[:80].casefold())
    return " ".join(re.findall(r"[^\W_]+", bare))


def role_of(heading: str) -> str:
    plain = _plain(heading)
    named = (role for role, pattern in _HEADINGS.items() if re.fullmatch(pattern, plain))
    return next(named, NAME if _NUMBERED.fullmatch(plain) or gender_of(plain, 3) else IGNORE)


def is_heading(cell: str) -> bool:
    return role_of(cell) != IGNORE or bool(_OTHER_HEADING.fullmatch(_plain(cell)))


def is_header(cells: Sequence[str]) -> bool:
    """“Player 1”, “West” or “Ladies” alone is not enough, and Guest is a surname."""
    headings = [_plain(cell) for cell in cells if cell]
    weak = sum(bool(_NUMBERED.fullmatch(heading) or gender_of(heading, 3)) for heading in headings)
    named = sum(role_of(heading) in (NAME, FIRST, LAST, PARTNER) for heading in headings)
    others = sum(bool(_OTHER_HEADING.fullmatch(heading)) for heading in headings)
    weak += "guest" in headings and named == 1 and not others and len(headings) > 1
    return (named > weak or others > 1 or weak > 1) and not any(map(is_person, headings[:1]))


def gender_of(cell: str, shortest: int = 1) -> str:
    found = len(cell) >= shortest and _GENDERS.fullmatch(cell.rstrip(".:"))
    return ("Ladies" if found[1] else "Gentlemen") if found else ""


def is_person(text: str) -> bool:
    """It starts with a common first name, with Mrs or the like, or with an initial."""
    first = re.split(r"[- ,&/]", text, maxsplit=1)[0].casefold()
    return first in _FORENAMES or bool(HONORIFIC.match(text) or re.match(r"[A-Z](\.| [A-Z])", text))


def is_message(line: str) -> bool:
    """A line of the e-mail that the names came in. “Joan from the shop” is a player."""
    words = re.split(r" [-–(]|, ", line)[0].split()
    is_long = len(words) > (2 if line.endswith((".", "?")) else 5) and _PROSE.search(line)
    is_sentence = any(map(str.islower, words[1:3])) and (is_long or line.endswith("!"))
    return bool(is_sentence or NOTE.match(line) or GREETING.match(line) or SIGN_OFF.match(line))


def pieces_of(cell: str) -> list[str]:
    """Cut at each semicolon, remark, telephone number, e-mail address or “paid”. Never empty."""
    cut = _REMARK.sub(r"\1;\2", _CONTACT.sub(";", _NUMBERING.sub("", cell)))
    trimmed = (re.sub(r"^ *([-–&+]|and) | [-–] *$", "", piece) for piece in re.split("[;|]", cut))
    return [piece for each in trimmed if (piece := each.strip(" ,:"))] or [""]


def halves_of(cell: str) -> tuple[str, str] | None:
    """Of “Smith, John” or “de la Mare, Walter”. Not of “Ann Lee, Bob Ray”, nor “Ann, F”."""
    halves = _HALVES.fullmatch(pieces_of(cell[:LONGEST_PIECE].strip())[0])
    is_name = halves and not (gender_of(halves[2]) or DETAIL.fullmatch(halves[2]))
    return (halves[1], halves[2]) if halves and is_name else None


def share(test: Callable[[str], object], cells: Sequence[str]) -> float:
    return sum(bool(test(cell)) for cell in cells) / max(len(cells), 1)


def mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    return share(test, cells) > 0.5
