import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { newToken } from "../../../../classroom/protocol/codes";
import { parameter, t } from "../../../../platform";
import { Button, frontLayer } from "../../../../ui";
import { Ending } from "../play/ending";
import { Menu } from "../play/menu";
import { Play } from "../play/play";
import type { Frame } from "../../rules/frame";
import { takeFrame } from "../../rules/schedule";
import { setupFor, type Setup } from "../../rules/settings";
import { restorePond } from "../../rules/snapshot";
import { createPond, type PondWorld } from "../../rules/world";
import { keep, record } from "../saved";
import type { PondMatch } from "../match";
import { Lineup } from "./lineup";
import { openLocalMatch } from "./local-match";

type MatchState = { pondMatch: PondMatch; finish(): void } | { setup: Setup; ending: Frame } | null;

/** A conductor and up to four hippos around one screen, with no server. It opens on the match that was left. */
export function OneDevice({ onBack }: { onBack?: () => void }): JSX.Element {
  function play(world: PondWorld): MatchState {
    function finish(): void {
      keep({ match: null });
      setMatchState({ setup: world.setup, ending: takeFrame(world) });
    }
    return { pondMatch: openLocalMatch(world, () => frontLayer() instanceof HTMLDialogElement, finish), finish };
  }
  const [matchState, setMatchState] = useState<MatchState>(() => {
    const { match } = record.peek();
    return match && play(restorePond(match));
  });

  function start(): void {
    const { settings, children } = record.peek();
    setMatchState(play(createPond(setupFor(settings, children, parameter("seed") ?? newToken()))));
  }

  if (!matchState) return <Lineup onStart={start} onBack={onBack} />;
  if ("pondMatch" in matchState)
    return (
      <Play name="hippos-play" pondMatch={matchState.pondMatch} hasBoard>
        <Menu onFinish={matchState.finish} />
      </Play>
    );
  return (
    <Ending name="hippos-end" {...matchState}>
      <Button primary autoFocus icon="undo" onPress={start}>
        {t("hippos.again")}
      </Button>
      <Button icon="people" shortcut="Escape" onPress={() => setMatchState(null)}>
        {t("hippos.regroup")}
      </Button>
    </Ending>
  );
}
