import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadBundle } from "../../platform";
import { useStep } from "../../ui";
import { COMMUNITIES } from "./protocol/communities";
import { CommunityAir, CommunityPicker } from "./screens/today";

/** Today's air: the real AQHI of a Canadian community. Nothing is asked of the feed until a place is picked. */
export function Mode(): JSX.Element {
  const [{ community, isOpen }, setChoice] = useState({ community: COMMUNITIES[0], isOpen: false });
  useStep(isOpen ? community.id : "", (id) =>
    setChoice({ community: COMMUNITIES.find((each) => each.id === id) ?? community, isOpen: id !== "" }),
  );
  // The pictures are decoration, so the screen neither waits for them nor fails without them.
  useEffect(() => void loadBundle("cast", "scenery").catch(() => {}), []);
  return isOpen ? (
    <CommunityAir key={community.id} community={community} onBack={() => setChoice({ community, isOpen: false })} />
  ) : (
    <CommunityPicker last={community} onPick={(picked) => setChoice({ community: picked, isOpen: true })} />
  );
}
