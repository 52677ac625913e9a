import { useState } from "preact/hooks";
import { CATALOGUE } from "../../../minigames/catalogue";
import { content, loadBundle } from "../../platform";
import { reloadIfStuck } from "../../platform/downloads";
import { type SceneMount, useScene } from "../scene/use-scene";
import type { RoundOptions, RoundScene } from "./scene";
import { hostRound, type HostedRound } from "./hosted-round";

/** Which round to load. */
export interface Request extends Omit<RoundOptions, "hero"> {
  id: string;
  character: string;
  relaxed: boolean;
}

/** Fetches a game, first its rules and words and then its scene, which stays on the stage while the component lives. */
export function useMinigame(request: Request): SceneMount<RoundScene> & { round?: HostedRound } {
  const { id, seed, character, relaxed, state } = request;
  const [round, setRound] = useState<HostedRound>();

  async function load(signal: AbortSignal): Promise<RoundScene | undefined> {
    const fetchGame = CATALOGUE.get(id);
    if (!fetchGame) throw new Error(`There is no minigame called ${id}.`);
    const bundles = loadBundle("game", "cast", "scenery", `minigame-${id}`);
    const [{ minigame }, { openRound }] = await Promise.all([fetchGame(), import("./scene"), bundles]);
    if (signal.aborted) return;
    const created = hostRound(minigame.rules, { seed, relaxed });
    setRound(created);
    signal.addEventListener("abort", () => setRound(undefined));
    const hero = content.peek().characters.get(character)?.model ?? character;
    return openRound(minigame, created, { seed, hero, state });
  }

  const mount: SceneMount<RoundScene> = useScene(
    (_, signal) =>
      load(signal).catch(async (error: unknown) => {
        if (mount.retries > 0) await reloadIfStuck();
        throw error;
      }),
    [id, seed, character, relaxed],
  );
  return { ...mount, round: mount.status === "failed" ? undefined : round };
}
