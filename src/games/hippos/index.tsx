import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { classroomHost, loadBundle, parameter, setParameter, t } from "../../platform";
import { moveTo } from "../../ui/fragment";
import { Button, goTo, Lazy, route, useStep } from "../../ui";
import { OneDevice } from "./screens/local/one-device";
import { PondPage, Tile } from "./screens/pond-page";
import { loadRecord, record } from "./screens/saved";
import { usePondSound } from "./screens/sounds";

function toFacilitator(): void {
  goTo({ page: "mode", mode: "teacher" });
  moveTo({ pond: "new" }, "replaceState");
}

function Ways({ onHere }: { onHere: () => void }): JSX.Element {
  return (
    <PondPage name="hippos">
      <p class="ribbon">{t("hippos.welcome")}</p>
      <div class="pond-tiles pond-ways">
        <Tile
          autoFocus
          shortcut="1"
          model="pond-tablet"
          name={t("hippos.here")}
          note={t("hippos.here.about")}
          onPress={onHere}
        />
        <Tile
          shortcut="2"
          model="pond-friends"
          name={t("hippos.join")}
          note={t("hippos.join.about")}
          onPress={() => goTo({ page: "class" })}
        />
      </div>
      <Button class="small" icon="people" onPress={toFacilitator}>
        {t("hippos.facilitator")}
      </Button>
    </PondPage>
  );
}

function HippoPond(): JSX.Element {
  const hasRooms = classroomHost.value !== null;
  const [isHere, setHere] = useState(!hasRooms || record.peek().match !== null);
  usePondSound();
  useStep(isHere ? "here" : "ways", (step) => setHere(step === "here"));
  return isHere ? (
    <OneDevice onBack={hasRooms ? () => setHere(false) : undefined} />
  ) : (
    <Ways onHere={() => setHere(true)} />
  );
}

/** Hippo Pond: a party game that a child leads from a symbol board. With a `?room=` as well, it leads to that room. */
export function Mode(): JSX.Element {
  useLayoutEffect(() => {
    if (!parameter("room") || !classroomHost.value) return;
    setParameter("mode", null);
    route.value = { page: "class" };
  }, []);
  return (
    <Lazy name="hippos-loading" load={() => Promise.all([loadBundle("cast"), loadRecord()])}>
      {() => <HippoPond />}
    </Lazy>
  );
}
