import pytest

from tests.browser.test_table import TRUMPED

pytestmark = pytest.mark.long

LISTEN = """
  window.heard = 0;
  window.speakers = [];
  window.AudioContext = class extends AudioContext {
    constructor() { super(); speakers.push(this); }
  };
  const stop = AudioScheduledSourceNode.prototype.stop;
  AudioScheduledSourceNode.prototype.stop = function (at) { heard++; stop.call(this, at); };
"""
# Playwright's own scripts count as gestures, so this one runs alone and reports to the console.
BEFORE_ANY_GESTURE = """addEventListener("load", async () => {
  (await import("/static/js/lib/sound.js")).sound("deal");
  console.log(`active: ${navigator.userActivation.hasBeenActive}, speakers: ${speakers.length}`);
})"""
# Each sound in turn, two seconds apart. Returns the samples of each.
RECORD = """async ({ sound }, names) => {
  const rate = 44100, tape = new OfflineAudioContext(1, 2 * rate * names.length, rate);
  let now = 0;
  Object.defineProperties(tape, {
    currentTime: { get: () => now },
    resume: { value: async () => {} },
  });
  window.AudioContext = function () { return tape; };
  for (const name of names) {
    sound(name);
    await new Promise((resolve) => setTimeout(resolve));
    now += 2;
  }
  const samples = (await tape.startRendering()).getChannelData(0);
  return names.map((_, n) => samples.slice(2 * rate * n, 2 * rate * (n + 1)));
}"""
PEAKS_AND_SECONDS = f"""async (lib, names) => (await ({RECORD})(lib, names)).map((samples) => [
  samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
  samples.findLastIndex((sample) => Math.abs(sample) > 0.001) / 44100,
])"""
SECONDS = {"deal": 0.7, "card": 0.12, "gather": 0.38, "turn": 0.68, "point": 0.055, "win": 1.1}


def heard_on(me, name):
    """How many sources a sound starts."""
    script = """async ({ sound }, name) => {
      const before = heard;
      sound(name);
      await Promise.all(speakers.map((speaker) => speaker.resume()));
      return heard - before;
    }"""
    return me.run_with("lib/sound.js", script, name)


def test_cards_sound_unless_the_player_turns_that_off(visit):
    me = visit(TRUMPED, script=LISTEN, sound=None)  # as if never chosen
    heard_on(me, "point")  # the speaker takes a moment to wake
    me.my_turn()
    before = me.page.evaluate("heard")
    me.play()
    me.my_turn()
    assert me.page.evaluate("heard") > before

    me.choose("Card sounds")
    before = me.page.evaluate("heard")
    me.play()
    me.my_turn()
    assert me.page.evaluate("heard") == before
    me.page.reload()
    me.play()
    assert me.page.evaluate("speakers.length") == 0


def test_nothing_sounds_before_a_gesture_or_is_saved_up_for_it(visit):
    me = visit(path="/privacy", script=LISTEN, sound=True).blank_tab()
    me.page.add_init_script(BEFORE_ANY_GESTURE)
    with me.page.expect_console_message() as said:
        me.page.goto("/privacy", wait_until="commit")
    assert said.value.text == "active: false, speakers: 0"
    me["h1"].click()
    assert me.page.evaluate("speakers[0].resume().then(() => heard)") == 0
    assert heard_on(me, "card") > 0


def test_a_hidden_tab_only_calls_the_player_to_their_turn(visit):
    hide = "Object.defineProperty(document, 'hidden', { value: true });"
    me = visit(path="/privacy", script=LISTEN + hide, sound=True)
    heard_on(me, "turn")
    woken = me.page.evaluate("speakers[0].currentTime")
    me.page.wait_for_function("woken => speakers[0].currentTime > woken + 0.1", arg=woken)
    assert [name for name in SECONDS if heard_on(me, name)] == ["turn"]


def test_every_sound_is_quiet_and_short(visit):
    me = visit(path="/privacy", sound=True)
    measured = me.run_with("lib/sound.js", PEAKS_AND_SECONDS, list(SECONDS))
    for (name, expected), (peak, seconds) in zip(SECONDS.items(), measured, strict=True):
        assert 0.02 < peak < 0.25, name
        assert seconds == pytest.approx(expected, rel=0.35), name
