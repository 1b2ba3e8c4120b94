"""What a heading or a cell looks like."""

import re
from collections.abc import Callable, Sequence

NAME, FIRST, LAST, PARTNER, CATEGORY, IGNORE = ROLES = (
    "name",
    "first",
    "last",
    "partner",
    "category",
    "ignore",
)
LADIES, GENTLEMEN = "Ladies", "Gentlemen"
AND = re.compile(r" (?:&|and|\+|/) |(?<=[^\W\d]{2})/(?=[^\W\d]{2})", re.IGNORECASE)
_GENDERS = dict.fromkeys(("f", "l", "w", "female", "lady", "ladies", "woman", "women"), LADIES)
_GENDERS |= dict.fromkeys(
    ("m", "g", "male", "gent", "gents", "gentleman", "gentlemen", "man", "men"), GENTLEMEN
)
_WHO = "(player|member|guest|attendee|participant|entrant|person|competitor|your)s?"
_PART = "(first|last|sur|fore|full)? ?name"
_HEADINGS = {
    FIRST: rf"({_WHO} )?((first|given|christian|fore|f) ?names?|first|initials?|vorname|prénom)",
    LAST: rf"({_WHO} )?((last|family|second|sur|l) ?names?|last|nachname|nom de famille)",
    PARTNER: rf"partners?( {_PART})?|name of partner|playing with|({_WHO}|name) ?(2|two|b)",
    NAME: rf"({_WHO} )?(full ?)?names?( of {_WHO})?|{_WHO}|pairs?|who|nom|naam|enw",
    CATEGORY: "(prize )?(category|group|class|section)|gender|sex|m f|f m|l g|lady( or)? gent\\w*",
}
_NUMBERED = re.compile(rf"({_WHO}|name) ?(\d|one|two|a|b)|north|east|south|west")
_OTHER_HEADINGS = re.compile(
    r"no|number|id|title|table|paid|e ?mail( address)?|(tele)?phone( number| no)?|tel|mobile"
    r"|address|notes?|rank|place|total|date|amount"
)
_DETAIL = re.compile(
    r"[-+(#£$€ ]*\d[-\d\s.,:/()£$€%½=TZ+]*(st|nd|rd|th|p|am|pm)?|[^\s@]++@[^\s@]++"
    r"|y|n|yes|no|true|false|x|paid|unpaid|cash|card|cheque|n/a|tbc|[-–?✓✔]",
    re.IGNORECASE,
)
_HONORIFIC = re.compile(r"(mr|mrs|miss|ms|mx|dr|rev|revd|sir|prof)\.?", re.IGNORECASE)
_TITLE = re.compile(
    r"\b(whist|drive|players|entrants|entries|attendees|members|names|list of|sign.up|results"
    r"|report|club|register|(village|church|parish) hall|exported|printed|generated|updated"
    r"|evening|afternoon|appeal|fundraiser|\d\d?(st|nd|rd|th) \w+"
    r"|[a-z]{3,6}day,? (\d+|night)|(19|20)\d\d)\b|\d/\d+/\d|:$|^#\s",
    re.IGNORECASE,
)
_AFTER_A_NAME = re.compile(
    r"(?<![\s,:–-])[\s,:–-]++([^\s@]++@[^\s@]++|(?!\d{4}-\d\d-)\(?\+?\d[\d ()-]{8,}+"
    r"|\(?((un|not )?paid\b ?|[£$€][\d.,]++ ?|[✓✔]){1,2}\)?)$",
    re.IGNORECASE,
)
_OPENING = re.compile(
    r"(hi|hello|dear|good (morning|afternoon|evening))( |,?$)"
    r"|(from|sent|to|cc|subject|date): |sent from",
    re.IGNORECASE,
)
_SIGN_OFF = re.compile(
    r"((many |with )?thanks|thank you|(kind |best |warm )?regards|(best|good) wishes|all the best"
    r"|cheers|yours( \w+)?|love from)\b",
    re.IGNORECASE,
)
_PROSE = re.compile(r"\b(the|for|you|are|is|have|has|we|our|be|me|if|to|on)\b")
_TOTAL = re.compile(
    r"((grand |sub ?|room )?totals?|count|sum|average|number of \w+)"
    r"( (players|paid|names|people))?([\s:=(]+[\d£$€].*|:)?|\d+ (players|people|names)\b.*",
    re.IGNORECASE,
)
_SUBHEADING = re.compile(r"(table|pair) \d+|sitting out|\w.*\w:|[-=_*.~]{3,}", re.IGNORECASE)
_PREFIXES = ("De", "La", "Le", "Du", "Van", "Von", "Der", "Den", "St", "Mc", "Mac")
_HEADINGS_AND_SURNAMES = ("guest", "player", "last", "member", "person")
_SURNAME_FIRST = re.compile(r'(\d+[.)] ?)?((\w{1,3} ){0,2}[^\s,"]+), (?P<given>[^,\d"]+)')


def _plain(heading: str) -> str:
    """Without what is in brackets, or any punctuation."""
    bare = re.sub(r"\(.*?\)|['’]s\b", "", heading[:80].casefold())
    return " ".join(re.findall(r"[^\W_]+", bare))


def role_of(heading: str) -> str:
    plain = _plain(heading)
    for role, pattern in _HEADINGS.items():
        if re.fullmatch(pattern, plain):
            return role
    return NAME if _NUMBERED.fullmatch(plain) else IGNORE


def is_header(cells: Sequence[str]) -> bool:
    """“Player 1” or “West” may be somebody's name, so one alone is not enough."""
    headings = [_plain(cell) for cell in cells]
    numbered = sum(bool(_NUMBERED.fullmatch(heading)) for heading in headings)
    named = sum(role_of(heading) in (NAME, FIRST, LAST, PARTNER) for heading in headings)
    others = sum(bool(_OTHER_HEADINGS.fullmatch(heading)) for heading in headings)
    return named > numbered or others > 1 or (numbered > 1 and others > 0)


def may_be_header(cells: Sequence[str]) -> bool:
    """Player 1, Player 2; or Lady, Gentleman. It is one, unless the next row is like it."""
    headings = [_plain(cell) for cell in cells]
    return sum(bool(_NUMBERED.fullmatch(h) or gender_of(h)) for h in headings if h[1:]) > 1


def may_be_somebody(cells: Sequence[str]) -> bool:
    """Tom, Guest. It passes for a header, but only by the surname."""
    first, *rest = map(_plain, cells)
    is_heading = role_of(first) != IGNORE or _OTHER_HEADINGS.fullmatch(first)
    return not is_heading and bool(rest) and rest[0] in _HEADINGS_AND_SURNAMES


def gender_of(cell: str) -> str | None:
    return _GENDERS.get(cell.casefold().rstrip(".:"))


def is_detail(cell: str) -> bool:
    """A number, a date, an e-mail address, a yes or a no."""
    return bool(_DETAIL.fullmatch(cell))


def is_honorific(cell: str) -> bool:
    return bool(_HONORIFIC.fullmatch(cell))


def is_title(cell: str) -> bool:
    return bool(_TITLE.search(without_details(cell)))


def without_details(cell: str) -> str:
    """A name, without a telephone number, an e-mail address or a “paid” typed after it."""
    while (name := _AFTER_A_NAME.sub("", cell)) != cell:
        cell = name
    return cell


def is_message(cell: str) -> bool:
    """A line of the e-mail that the names came in. “Joan from the shop” is a player."""
    words = re.split(r" [-–(]", cell)[0].split()
    is_long = len(words) > (2 if cell.endswith((".", "?")) else 5)
    is_sentence = is_long and words[1].islower() and bool(_PROSE.search(cell))
    is_remark = len(words) > 1 and words[1].islower() and cell.endswith("!")
    return is_sentence or is_remark or bool(_OPENING.match(cell) or _SIGN_OFF.match(cell))


def is_sign_off(cell: str) -> bool:
    return bool(_SIGN_OFF.fullmatch(cell.rstrip(",.!")))


def is_total(cell: str) -> bool:
    return bool(_TOTAL.fullmatch(cell))


def is_subheading(cell: str) -> bool:
    return bool(_SUBHEADING.fullmatch(cell))


def is_surname_first(name: str) -> bool:
    """Smith, John; or de la Mare, Walter. Not Ann Lee, Bob Ray; nor Ann, F."""
    parts = _SURNAME_FIRST.fullmatch(name)
    if not parts or any(word.istitle() for word in parts[2].split()[:-1] if word not in _PREFIXES):
        return False
    return not gender_of(parts["given"]) and not is_detail(parts["given"])


def surname_of(name: str) -> str:
    """With its “de la”. After Mrs, it is all the rest."""
    first, *rest = name.split()
    if is_honorific(first):
        return " ".join(rest)
    starts = (at for at, word in enumerate(rest) if word.title() in _PREFIXES)
    return " ".join(rest[next(starts, -1) :])


def mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)
