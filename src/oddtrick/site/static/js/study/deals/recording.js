/** Adding the play to an entered deal. The server says whose turn it is, and what is legal. */

import { enable, find, make, onPress } from "../../lib/dom.js";
import { face, rich } from "../../lib/text.js";
import { asApiError, ask } from "../../transport/api.js";
import { CardGrid } from "./card-grid.js";
import { drawCourse, trickLine } from "./diagram.js";
import { goToView, showView } from "./views.js";

/** @import {Draft} from "./draft.js" */
/** @import {EnteredDeal} from "../../transport/types.js" */

/** @param {Draft} draft */
export function createRecordingView(draft) {
  const view = find("#recording");
  const [prompt, calls] = [find(".prompt", view), find(".calls", view)];
  const grid = new CardGrid(find(".card-grid", view), (card) => record(card, `${face(card)}.`));

  /** @type {string[]} the draft's moves, as far as they are legal with the hands as they now are */
  let moves = [];
  let code = "";
  /** Taps can come faster than answers, and each depends on the one before. */
  let queue = Promise.resolve();

  function show() {
    if (draft.missing) return goToView("enter", null, true);
    code = "";
    showView(view);
    send(
      () => draft.fields.moves,
      ({ accepted, refusal }) => (refusal ? `Move ${accepted + 1} no longer fits. ${refusal}` : ""),
    );
  }

  /**
   * @param {string} move
   * @param {string} news
   */
  function record(move, news) {
    send(
      () => [...moves, move],
      ({ refusal }) => refusal ?? news,
    );
  }

  /**
   * @param {() => string[]} proposed
   * @param {(entered: EnteredDeal) => string} newsOf
   */
  function send(proposed, newsOf) {
    queue = queue.then(async () => {
      const tried = proposed();
      try {
        /** @type {EnteredDeal} */
        const entered = await ask("deals/entry", draft.asRequest(tried));
        moves = tried.slice(0, entered.accepted);
        // Moves that no longer fit are kept until others replace them: the hands may yet be mended.
        if (!entered.refusal) draft.change({ moves });
        draw(entered, newsOf(entered));
      } catch (error) {
        prompt.textContent = asApiError(error).message;
      }
    });
  }

  /**
   * @param {EnteredDeal} entered
   * @param {string} news
   */
  function draw(entered, news) {
    const { held, playable, choices, tricks, refusal, status } = entered;
    prompt.classList.toggle("refused", refusal !== null);
    prompt.replaceChildren(
      rich(`${news} `),
      make("b", refusal ? { class: "unseen" } : {}, rich(status)),
    );
    find(".on-table", view).replaceChildren(...tricks.slice(-1).flatMap(trickLine));
    grid.draw(draft.game.pack, (card) => {
      const holder = Object.keys(held).find((seat) => held[seat].includes(card)) ?? "";
      if (!holder) return { holder, tone: "dim", words: "in no hand" };
      const lit = playable.includes(card);
      return {
        holder,
        tone: lit ? "lit" : "plain",
        words: draft.names[holder] + (lit ? " may play it" : "'s"),
      };
    });
    const wasChoosing = calls.contains(document.activeElement);
    calls.replaceChildren(...choices.map(choiceButton));
    calls.hidden = choices.length === 0;
    if (wasChoosing) (choices.length ? calls : grid).focus();
    drawCourse(find("#recorded"), entered);
    enable(find("#unplay"), moves.length > 0);
    code = entered.deal;
  }

  /** @param {EnteredDeal["choices"][number]} choice */
  function choiceButton({ move, label }) {
    const button = make("button", { type: "button", "data-move": move }, rich(label));
    onPress(button, () => record(move, `${label}.`));
    return button;
  }

  onPress(find("#finish"), async () => {
    await queue;
    if (code) goToView(`deal=${code}`, { faceUp: true });
  });
  find("#unplay").addEventListener("click", () => {
    if (!moves.length) return;
    send(
      () => moves.slice(0, -1),
      () => "Undone.",
    );
  });

  return { show };
}
