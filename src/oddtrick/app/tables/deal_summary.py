"""What a player can take away from a table: its deals as codes, their luck, and the record."""

from oddtrick.app.deal_codes import write_code
from oddtrick.app.levels import Levels, has_partners
from oddtrick.app.scenes.scene import Json
from oddtrick.app.tables.seat_access import SeatAccess, refuse_in_a_drive
from oddtrick.coach.wording import figure, sentences
from oddtrick.rules.errors import OddtrickError
from oddtrick.rules.game import Game
from oddtrick.rules.registry import rules_of
from oddtrick.rules.seats import Seat
from oddtrick.rules.starting import deal_record, moves_of, same_cards_record
from oddtrick.study.luck import Adviser, had_a_choice, luck_or_skill

TOOK_BACK = "You took a move back."
PLAYED_OUT = "The computer played your last cards."
LEVELS_CHANGED = "There is no figure, because the computer players' levels changed in mid-deal."
TAKEN_UP = "There is no figure, because you took this deal up part of the way through."


def for_review(deal: Game, seat: Seat, levels: Levels | None) -> Json:
    code = write_code(deal_record(deal))
    return {"deal": code, "seat": seat, "levels": levels and levels._asdict()}


def replayed(deal: Game, seat: Seat, levels: Levels, expert: Adviser) -> Json:
    """Luck or skill in a finished deal, and how it was measured."""
    rules = rules_of(deal.view(seat))
    luck = luck_or_skill(deal, seat, levels.by_seat(rules, seat), expert)
    company = f"the other seats at the {levels.opponents.title()} level"
    if has_partners(rules):
        company = (
            f"partner at the {levels.partner.title()} level "
            f"and opponents at {levels.opponents.title()}"
        )
    method = sentences(
        f"the computer played these cards {len(luck.replays)} times, with {company}",
        f"it varied its play, and its results were {', '.join(map(figure, sorted(luck.replays)))}",
    )
    return luck._asdict() | {"method": method}


def export_deal(place: SeatAccess) -> Json:
    """Each shows every hand, so in mid-deal they are only for someone who plays alone."""
    table = place.table
    if not table.game.deal_over:
        refuse_in_a_drive(table, "its cards are shown only once it is over")
    if not (table.is_practice or table.game.deal_over):
        raise OddtrickError("With other people at the table, wait until the deal is over.")
    return {
        "deal": write_code(same_cards_record(table.game)),
        "seat": place.seat,
        "levels": table.levels and table.levels._asdict(),
        "record": table.game.record() | {"seed": None},
    }


def ending(place: SeatAccess) -> Json | None:
    """A finished deal, for its review, and how far luck can be told from skill in it."""
    table, seat = place
    if not table.game.deal_over:
        return None
    levels, took_back = table.levels_played, bool(table.steps_by(seat, "take_back"))
    whole = not moves_of(table.steps[0].after)
    played_out = any("brisk" in step.event for step in table.moves)
    unmeasured = TAKEN_UP if not whole else LEVELS_CHANGED if table.levels and not levels else ""
    help_had = TOOK_BACK if took_back else PLAYED_OUT if played_out else ""
    measurable = bool(levels) and whole and had_a_choice(table.game, seat)
    return for_review(table.game, seat, levels) | {
        "measurable": measurable,
        "charted": not took_back,
        "caveat": help_had if measurable else unmeasured,
    }
