/** The page that starts a demonstration drive. */

import { ask } from "../../server.js";
import { addressWithKey } from "../keys.js";
import { onStart } from "./start-form.js";

onStart(async ({ scoring, movement }) =>
  addressWithKey(await ask("demonstrations", { movement, paper: scoring === "paper" })),
);
