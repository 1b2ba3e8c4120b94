"""The routes for study. None needs a token, or stores anything."""

from oddtrick.app.routing import Load, Route
from oddtrick.app.study import exercises, narration, progress, reviews
from oddtrick.app.study.deals import entry, files, sheet, solutions

ROUTES: tuple[Route, ...] = (
    Route("POST", "/api/narrations", narration.narrate_deal, Load.STUDY),
    Route("POST", "/api/review", reviews.open_review, Load.STUDY),
    Route("POST", "/api/review/piece", reviews.analyse_piece, Load.STUDY),
    Route("POST", "/api/review/hindsight", reviews.analyse_hindsight, Load.STUDY),
    Route("POST", "/api/review/line", reviews.show_best_line, Load.STUDY),
    Route("POST", "/api/lessons/{name}/{number}", exercises.play_lesson, Load.STUDY),
    Route("POST", "/api/course/{name}/{number}", exercises.play_course, Load.STUDY),
    Route("POST", "/api/puzzles/{number}", exercises.play_puzzle, Load.STUDY),
    Route("POST", "/api/famous/{name}", exercises.play_famous_deal, Load.STUDY),
    Route("POST", "/api/famous/{name}/shown", exercises.show_famous_deal, Load.STUDY),
    Route("POST", "/api/drill", exercises.play_drill, Load.STUDY),
    Route("POST", "/api/deals", sheet.show_deal, Load.STUDY),
    Route("POST", "/api/deals/entry", entry.enter_deal, Load.STUDY),
    Route("POST", "/api/deals/solution", solutions.solve_deal, Load.STUDY),
    Route("POST", "/api/deals/file", files.save_file, Load.STUDY),
    Route("POST", "/api/luck", progress.measure_luck, Load.STUDY),
    Route("GET", "/api/daily/{day}", progress.daily_deal),
    Route("POST", "/api/deal-files", files.open_file, Load.FILE, files.FILE_LIMIT),
)
