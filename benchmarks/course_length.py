"""How long the first course takes, estimated from its words and cards. Nobody is timed."""

from collections import Counter

from oddtrick.coach.wording import worded
from oddtrick.study.course import PARTS, Part, part
from tests.support.exercises import shown_throughout

SECONDS = {
    "words": 60 / 150,  # a careful reader
    "cards": 0.7,  # the page's pauses at normal speed, in `exercise/screen.js`
    "tricks": 1.5,
    "answers": 5,  # to think, once the words are read
    "taps": 1,
}


def counts_in(each: Part) -> Counter[str]:
    """For a pupil who is right at every first try."""
    texts, counts = list(each.remember), Counter(taps=len(each.deals) + 1)
    for deal in each.deals:
        counts["answers"] += deal.questions
        for frame in (frame for reply in shown_throughout(deal) for frame in reply["frames"]):
            result = frame["scene"]["result"]
            texts += [frame["text"], result["text"] if result else ""]
            counts["cards"] += frame["kind"] == "move"
            counts["tricks"] += frame["kind"] == "move" and bool(frame["scene"]["winner"])
            counts["taps"] += frame["waits"]
    counts["words"] = sum(len(worded(text, "club").split()) for text in texts)
    return counts


def main() -> None:
    rows = {each.title: counts_in(each) for each in map(part, PARTS)}
    rows["In all"] = sum(rows.values(), Counter())
    print(f"{'':18}", *(f"{name:>8}" for name in (*SECONDS, "minutes")))
    for title, counts in rows.items():
        minutes = sum(counts[name] * seconds for name, seconds in SECONDS.items()) / 60
        print(f"{title:18}", *(f"{counts[name]:8}" for name in SECONDS), f"{minutes:8.1f}")


if __name__ == "__main__":
    main()
