"""Every page."""

from oddtrick.app.routing import Route
from oddtrick.site.pages import drives, lobby, play, study

PAGES = (
    Route("GET", "/", play.table),
    Route("GET", "/games", play.games),
    Route("GET", "/games/{game}", play.game_setup),
    Route("GET", "/unfinished", play.unfinished_games),
    Route("GET", "/guide", play.guide_contents),
    Route("GET", "/guide/{name}", play.guide_chapter),
    Route("GET", "/privacy", play.privacy),
    Route("GET", "/learn", study.learn),
    Route("GET", "/course", study.first_course),
    Route("GET", "/crib", study.crib),
    Route("GET", "/lessons/{name}", study.lesson_page),
    Route("GET", "/puzzles", study.puzzles),
    Route("GET", "/puzzles/{number}", study.puzzle_page),
    Route("GET", "/famous/{name}", study.famous_deal),
    Route("GET", "/daily", study.daily_deal),
    Route("GET", "/review", study.review),
    Route("GET", "/deals", study.deals),
    Route("GET", "/invite", lobby.invite),
    Route("GET", "/join", lobby.join),
    Route("GET", "/t/{table_id}", lobby.invitation),
    Route("GET", "/t/{table_id}/qr.svg", lobby.invitation_qr),
    Route("GET", "/drives", drives.drives),
    Route("GET", "/drives/new", drives.new_drive),
    Route("GET", "/drives/rehearse", drives.new_rehearsal),
    Route("GET", "/drives/try", drives.new_trial),
    Route("GET", "/d/{drive_id}", drives.player_phone),
    Route("GET", "/d/{drive_id}/qr.svg", drives.players_qr),
    Route("GET", "/d/{drive_id}/desk", drives.desk),
    Route("GET", "/d/{drive_id}/display", drives.display),
    Route("GET", "/d/{drive_id}/table/{table}", drives.table_phone),
    Route("GET", "/d/{drive_id}/trial", drives.trial_page),
    Route("GET", "/d/{drive_id}/print/{name}", drives.printable),
)
