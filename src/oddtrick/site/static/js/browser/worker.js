/**
 * A worker's entry. It runs one job at a time, and stores what that changed before answering.
 * Its name is its role: `tables` answers all that is quick, and `searches` the rest.
 */

import { CHANGES, Database, explain } from "./database.js";
import { startPython } from "./python.js";

/** @import {Answer, LocalRequest, Notice, Progress} from "./home.js" */

/** @typedef {(worker: any) => string} Job it calls the `Worker` of `oddtrick/browser/worker.py` */

const RETRY_MS = 3000;
const NO_EXTRAS =
  "The expert and the spreadsheets have not been downloaded yet. Check your connection.";
const NO_WEIGHTS = "This game's expert has not been downloaded yet. Check your connection.";

const database = new Database();
const changes = new BroadcastChannel(CHANGES);
/** @param {Notice} notice */
const tell = (notice) => postMessage(notice);
/** @param {Progress} progress */
const report = (progress) => tell({ progress });
const python = startPython(self.name === "searches", report);
/** @type {Promise<unknown>} */
let queue = python;
let isTicking = false;

/**
 * @param {number} status
 * @param {string} detail
 * @returns {Answer}
 */
const refusal = (status, detail) => ({ status, headers: {}, body: JSON.stringify({ detail }) });

/** @param {unknown} error Python's own faults are answers, so this one has left it unusable */
function die(error) {
  console.error(error);
  tell({ died: error instanceof Error ? error.name : "Error" });
}

/**
 * Repeat a job until it has the events that it needs, and its changes have landed.
 * @param {Job} job
 * @returns {Promise<Answer | "TooSlow" | {lacks?: string}>} it lacks weights, or else the extras
 */
async function runAndStore(job) {
  const { worker } = await python;
  for (;;) {
    const { heads, afresh, fault } = await database.news();
    worker.catch_up(heads, afresh, fault);
    const outcome = JSON.parse(job(worker));
    const [interruption, log, first, last] = outcome.interruption;
    if (interruption === "NotDownloaded") return { lacks: outcome.interruption[1] };
    if (interruption && interruption !== "Unread") return interruption;
    try {
      if (interruption) {
        worker.learn_events(log, first, JSON.stringify(await database.events(log, first, last)));
        continue;
      }
      if (outcome.changes.length) {
        if (!(await database.store(outcome.changes))) continue;
        worker.mark_saved();
        changes.postMessage(null);
      }
    } catch (error) {
      database.close();
      return refusal(503, explain(error));
    }
    if (outcome.work_owed) doWorkOwed().catch(die);
    const { content } = worker;
    const body = content.toJs();
    content.destroy();
    return { status: outcome.status, headers: outcome.headers, body };
  }
}

/**
 * Other jobs go on while one waits for a download.
 * @param {Job} job
 * @returns {Promise<Answer | "TooSlow">}
 */
async function run(job) {
  const done = queue.then(() => runAndStore(job));
  queue = done;
  const answer = await done;
  if (answer === "TooSlow" || "status" in answer) return answer;
  if (!(await download(answer.lacks))) return refusal(503, answer.lacks ? NO_WEIGHTS : NO_EXTRAS);
  return run(job);
}

/** @param {string} [weights] */
async function download(weights) {
  const { load } = await python;
  const stage = await load(weights).then(
    () => /** @type {const} */ ("ready"),
    () => /** @type {const} */ ("failed"),
  );
  report({ part: "extras", stage, loaded: 0, total: 0 });
  return stage === "ready";
}

/** The expert's moves, one at a time, so that requests pass between them. */
async function doWorkOwed() {
  if (isTicking) return;
  isTicking = true;
  await new Promise((resolve) => setTimeout(resolve));
  const answer = await run((worker) => {
    isTicking = false;
    return worker.tick();
  });
  if (answer === "TooSlow" || answer.status === 200) return;
  tell({ trouble: (await new Response(answer.body).json()).detail });
  setTimeout(() => doWorkOwed().catch(die), RETRY_MS);
}

/** @param {{id: number, request: LocalRequest}} message */
async function answer({ id, request: { method, path, token = "", body = "" } }) {
  const content = await new Blob([body]).arrayBuffer();
  tell({
    id,
    answer: await run((worker) => worker.answer(method, `/api/${path}`, token, content)),
  });
}

async function begin() {
  await python;
  report({ part: "python", stage: "ready", loaded: 0, total: 0 });
  await run((worker) => worker.sweep());
  if (self.name === "searches") await run((worker) => worker.load_engine());
}

addEventListener("message", ({ data }) => answer(data).catch(die));
begin().catch(die);
// A browser that ends a worker says nothing, but it does release its locks.
const lock = `oddtrick.worker.${Math.random()}`;
navigator.locks?.request(lock, () => new Promise(() => tell({ lock }))).catch(() => {});
