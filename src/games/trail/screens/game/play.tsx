import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { hasBundle, loadBundle, settings, sound, t } from "../../../../platform";
import { reloadIfStuck } from "../../../../platform/downloads";
import { Button, Dialog, Lazy, MessageScreen, Progress } from "../../../../ui";
import { useScene } from "../../../../ui/scene/use-scene";
import { ResultsScreen } from "../results/results";
import { openPageBoard } from "../board/board-scene";
import { BoardOverlay } from "../board/overlay";
import { BoardScreen, type BoardScreenProps } from "./board-screen";
import { PauseDialog } from "./pause";
import type { GameSession, PlayContext } from "../session/game-session";

/** What {@link StoppedDialog} is given. `action` names the button that opens the game afresh. */
export interface StoppedDialogProps {
  name: string;
  text: string;
  action: string;
  context: PlayContext;
}

/** Says that a game cannot go on as it is. */
export function StoppedDialog({ name, text, action, context }: StoppedDialogProps): JSX.Element {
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

function Front({ session, children }: BoardScreenProps): JSX.Element {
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
    return <BoardScreen {...{ session, children }} />;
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

/** A game in progress: the board, whatever stands in front of it, and the dialogs that can interrupt it. */
export function Play({ session, children }: BoardScreenProps): JSX.Element {
  const { scene: board, status } = useScene(() => openPageBoard(session.world, session.displayed), [session]);
  useLayoutEffect(() => board && session.start(board), [board]);
  useEarlyReader(session);
  const isBoardOnShow = !session.isOver.value && !session.open.value?.prompt.type.startsWith("minigame");

  return (
    <>
      <div class={isBoardOnShow ? "" : "offstage"}>
        {board && <BoardOverlay session={session} board={board.scene} />}
      </div>
      {board ? (
        <Front {...{ session, children }} />
      ) : (
        <MessageScreen name="loading" text={t("kit.loading")}>
          <Progress />
        </MessageScreen>
      )}
      {session.playback.isPaused.value && <PauseDialog session={session} />}
      {status === "failed" && (
        <StoppedDialog
          name="load-error"
          text={t("kit.load-failed")}
          action={t("kit.retry")}
          context={session.context}
        />
      )}
    </>
  );
}
