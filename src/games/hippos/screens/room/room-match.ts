import { newToken } from "../../../../classroom/protocol/codes";
import type { PondConnection } from "../../protocol/connection";
import type { Edge } from "../../rules/edges";
import { createPlayback } from "../../rules/playback";
import { createPrediction } from "../../rules/prediction";
import type { Setup } from "../../rules/settings";
import type { PondMatch } from "../match";

/** The server drops a connection with fifty asks unanswered, and an aim that old is of no use. */
const MOST_UNANSWERED = 12;

/** A match that runs on a server. All is shown a moment late and evenly, but for this device's own hippo. */
export function openRoomMatch(
  connection: PondConnection,
  match: number,
  setup: Setup,
  edge?: Edge,
): PondMatch & { close(): void } {
  const playback = createPlayback();
  let unanswered = 0;
  const prediction = createPrediction((aim) => {
    if (unanswered >= MOST_UNANSWERED) return;
    unanswered++;
    void connection.ask("steer", { aim }).then(() => unanswered--);
  });
  return {
    setup,
    own: edge ? [edge] : [],
    close: connection.frame.subscribe((frame) => void (frame?.match === match && playback.add(frame))),
    advance(elapsedMs) {
      const picture = playback.advance(elapsedMs);
      const own = picture?.hippos.find((hippo) => hippo.edge === edge);
      if (own)
        own.at = prediction.advance(
          own,
          !connection.isOnline.peek() || Boolean(connection.frame.peek()?.hold),
          elapsedMs,
        );
      return picture;
    },
    steer: (_, aim) => prediction.steer(aim),
    press: (symbol) => connection.deliver("press", { id: newToken(), match, symbol }),
    launch: (sentence) => connection.deliver("launch", { id: newToken(), match, ...sentence }),
  };
}
