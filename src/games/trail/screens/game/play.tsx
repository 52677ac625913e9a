import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardView } from "../../../../../systems/board/board-view";
import { hasBundle, loadBundle } from "../../../../platform/content";
import { reloadIfStuck } from "../../../../platform/downloads";
import { settings } from "../../../../platform/settings";
import { sound } from "../../../../platform/sound";
import { t } from "../../../../platform/words";
import { Button } from "../../../../ui/kit/button";
import { Dialog } from "../../../../ui/kit/dialog";
import { Lazy } from "../../../../ui/kit/lazy";
import { Progress } from "../../../../ui/kit/progress";
import { Screen } from "../../../../ui/kit/screen";
import { ResultsScreen } from "../results/results";
import { BoardWorld } from "../board/board-world";
import { BoardScreen, type BoardScreenProps } from "./board-screen";
import { PauseDialog } from "./pause";
import type { GameSession, PlayContext } from "../session/game-session";

/** What {@link Trouble} is given. `action` names the button that opens the game afresh. */
export interface TroubleProps {
  name: string;
  text: string;
  action: string;
  context: PlayContext;
}

/** Says that a game cannot go on as it is. */
export function Trouble({ name, text, action, context }: TroubleProps): JSX.Element {
  return (
    <Dialog name={name} title={text}>
      <Button
        primary
        autoFocus
        onPress={name === "load-error" ? () => reloadIfStuck().then(context.reopen) : context.reopen}
      >
        {action}
      </Button>
      <Button icon="home" onPress={context.leave}>
        {t(context.exitLabel)}
      </Button>
    </Dialog>
  );
}

/** The cards' words are most of the game's bytes, so a new game shows Roll without them. */
const loadCardWords = () => loadBundle("game");

function Front({ session, view, children }: BoardScreenProps): JSX.Element {
  const { send } = session;
  const open = session.open.value;
  const prompt = open?.prompt;
  const isFight = Boolean(open?.fight);
  useEffect(() => sound.setMusic(isFight ? "boss" : "trail"), [isFight]);
  // If this fails, the first card tries again and says so.
  useEffect(() => void loadCardWords().catch(() => {}), []);

  const needsWords = prompt ? prompt.type !== "roll" : session.isOver.value;
  if (needsWords && !hasBundle("game"))
    return (
      <Lazy key="words" load={loadCardWords}>
        {() => <></>}
      </Lazy>
    );
  if (session.isOver.value) return <ResultsScreen session={session} />;
  if (prompt?.type !== "minigame" && prompt?.type !== "minigame-result")
    return <BoardScreen {...{ session, view, children }} />;
  const goOn = () => send({ type: prompt.type === "minigame" ? "minigame-leave" : "continue" });
  // Two minigames can follow each other with no pause. A result comes one serial after its game, and shares its key.
  const round = (open?.serial ?? 0) - Number(prompt.type === "minigame-result");
  return (
    <Lazy key={round} load={() => import("./minigame")} onGiveUp={goOn}>
      {({ MinigameRound }) => <MinigameRound session={session} prompt={prompt} />}
    </Lazy>
  );
}

/** Passes a change of the Early Reader setting on to every person at this device. */
function useEarlyReader({ displayed, isHere, adjust }: GameSession): void {
  const on = settings.value.earlyReader;
  const before = useRef(on);
  useEffect(() => {
    if (before.current === on) return;
    before.current = on;
    for (const { seat } of displayed.value.players) if (isHere(seat)) adjust(seat, { type: "set-early-reader", on });
  }, [on]);
}

/** A game in progress: the world, whatever stands in front of it, and the dialogs that can interrupt it. */
export function Play({ session, children }: Omit<BoardScreenProps, "view">): JSX.Element {
  const [view, setView] = useState<BoardView>();
  const [hasFailed, setHasFailed] = useState(false);
  useLayoutEffect(() => view && session.start(view), [view]);
  useEarlyReader(session);
  const isBoardOnShow = !session.isOver.value && !session.open.value?.prompt.type.startsWith("minigame");

  return (
    <>
      <div class={isBoardOnShow ? "" : "offstage"}>
        <BoardWorld session={session} onView={setView} onFail={() => setHasFailed(true)} />
      </div>
      {view ? (
        <Front {...{ session, view, children }} />
      ) : (
        <Screen name="loading" label={t("kit.loading")} class="sky loading">
          <div class="panel" role="status">
            <p>{t("kit.loading")}</p>
            <Progress />
          </div>
        </Screen>
      )}
      {session.playback.isPaused.value && <PauseDialog session={session} />}
      {hasFailed && (
        <Trouble name="load-error" text={t("kit.load-failed")} action={t("kit.retry")} context={session.context} />
      )}
    </>
  );
}
