"""What sets a better card apart in classic whist alone: partner's signals."""

from oddtrick.coach.contrasts.leads import LeadPair
from oddtrick.coach.wording import sentences, the
from oddtrick.games.classic.strategy.signals import Reading


class SignalPair(LeadPair):
    def ignored_the_call(self) -> str | None:
        if self.order.is_trump(self.card) or not self.order.is_trump(self.better):
            return None
        if not (call := Reading(self.view).unanswered_call()):
            return None
        return sentences(
            f"your partner had played {' and then '.join(map(the, call))}, "
            "which [[asks for trumps|is a call for trumps]]",
            f"{the(self.better)} would have answered it",
        )


CONTRASTS = (
    SignalPair.contrast(
        SignalPair.ignored_the_call, "ignored_call", "Did not answer partner's call for trumps"
    ),
)
