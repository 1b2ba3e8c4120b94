/** The page that starts a demonstration drive. */

import { addressWithKey } from "../keys.js";
import { askOnce } from "../resending.js";
import { onStart } from "./start-form.js";

onStart(async ({ scoring, movement }) =>
  addressWithKey(await askOnce("demonstrations", { movement, paper: scoring === "paper" })),
);
