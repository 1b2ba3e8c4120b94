"""Pages are marked up by Python, so as to need no script, and texts that come later by a script."""

from oddtrick.coach.wording import WORDINGS, face
from oddtrick.rules.cards import PACK
from oddtrick.site.markup import enrich

TEXTS = [
    " ".join(map(face, PACK)),
    "♠ spades, ♥Ace, ♦10s, ♣1 and ♠K-Q",
    'A [[round|trick]] of the [[|led ]]suit, [[“quoted”|"quoted" & <b>]], [[♥A|♥K]] and [[half]',
    "<script> & 'others'",
]
BOTH = """async ([text, html]) => {
  const { rich } = await import("/static/js/lib/text.js");
  const [built, parsed] = [document.createElement("p"), document.createElement("p")];
  built.append(rich(text));
  parsed.innerHTML = html;
  return [built.innerHTML, parsed.innerHTML];
}"""


def test_python_and_the_script_mark_a_text_up_alike(visit):
    for wording in WORDINGS:
        me = visit(path="/privacy", wording=wording)
        for text in TEXTS:
            by_script, by_python = me.page.evaluate(BOTH, [text, str(enrich(text, wording))])
            assert by_script == by_python
