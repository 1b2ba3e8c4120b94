"""Random house rules."""

from hypothesis import strategies as st

from oddtrick.rules.registry import GAMES


def _values(option):
    kinds = [st.just(option.default)]
    if option.choices:
        kinds.append(st.sampled_from(option.choices))
    if option.span:
        kinds.append(st.integers(*option.span) if option.whole else st.sampled_from([1 / 6, 0.5]))
    return st.one_of(kinds)


@st.composite
def options_for(draw, game):
    offered = GAMES[game].rules.OPTIONS
    options = {option.name: draw(_values(option)) for option in offered}
    options.update(o.needs for o in offered if o.needs and options[o.name] != o.default)
    return options
