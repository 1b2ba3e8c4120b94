"""Luck or skill, and the deal of the day."""

from msgspec import Struct, convert

from oddtrick.app.deal_codes import DealRequest, read_code, write_code
from oddtrick.app.levels import ChosenLevels, Levels, has_partners
from oddtrick.app.services import Services
from oddtrick.app.tables.players import host_seat
from oddtrick.coach.wording import figure, sentences
from oddtrick.rules.registry import rules_of
from oddtrick.rules.seats import Seat
from oddtrick.rules.starting import deal_record
from oddtrick.study import daily
from oddtrick.study.luck import luck_or_skill


class LuckRequest(DealRequest):
    seat: Seat | None = None
    levels: ChosenLevels = None


class LuckReport(Struct):
    unit: str
    worth: float  # the mean of the replays
    made: float
    skill: float  # made, less worth
    replays: tuple[float, ...]
    text: str
    method: str


class DailyDeal(Struct):
    deal: str
    seat: Seat
    levels: Levels


def measure_luck(services: Services, body: LuckRequest) -> LuckReport:
    game = read_code(body.deal)
    seat, levels = host_seat(game.seats, body.seat), body.levels or Levels()
    rules = rules_of(game.view(seat))
    luck = luck_or_skill(game, seat, levels.by_seat(rules, seat), services.expert.advise_soon)
    others = f"the other seats at the {levels.opponents.title()} level"
    if has_partners(rules):
        others = (
            f"partner at the {levels.partner.title()} level "
            f"and opponents at {levels.opponents.title()}"
        )
    method = sentences(
        f"the computer played these cards {len(luck.replays)} times, with {others}",
        f"it varied its play, and its results were {', '.join(map(figure, sorted(luck.replays)))}",
    )
    return LuckReport(*luck, method)


def daily_deal(day: str) -> DailyDeal:
    code = write_code(deal_record(daily.deal_of(daily.parse_date(day))))
    return DailyDeal(code, daily.SEAT, convert(daily.LEVELS, Levels))
