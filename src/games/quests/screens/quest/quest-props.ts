import { useEffect, useState } from "preact/hooks";
import type { QuestView } from "../../protocol/quests";
import type { QuestConnection } from "./connection";

/** What every part of a quest's screen is given. `me` is the player's id. */
export interface QuestProps {
  connection: QuestConnection;
  quest: QuestView;
  me: string;
}

/** Something that follows from the server's time. The component is drawn again only when it changes. */
export function useTimed<Value>({ now }: QuestConnection, at: (now: number) => Value): Value {
  const value = at(now());
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => at(now()) !== value && redraw({}), 200);
    return () => clearInterval(timer);
  });
  return value;
}
