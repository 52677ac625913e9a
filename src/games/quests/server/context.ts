import type { Context } from "../../../classroom/server/context";
import type { ModelEndpoint } from "./model/endpoint";
import type { ModelWriter } from "./model/writer";

/** What every part of Code Quests works with. There is a `writer` only where the owner has set a `model`. */
export interface QuestsContext extends Context {
  model?: ModelEndpoint;
  writer?: ModelWriter;
}
