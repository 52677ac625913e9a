import { useEffect, useRef, useState } from "preact/hooks";
import { sound } from "../../../../platform";
import { type Beat, restingBeat, type Standing } from "../../view/script";
import { createBeatPlayer, type BeatPlayer } from "./beat-player";

/** A beat, and when it began by `performance.now()`. */
export interface Playing {
  beat: Beat;
  sinceMs: number;
}

function wait(durationMs: number, then: () => void): () => void {
  const timer = setTimeout(then, durationMs);
  return () => clearTimeout(timer);
}

/** Plays a battle's changes with their sounds, and gives the beat on show. What changes before it `isReady` waits until then. */
export function useBeat(standing: Standing, isReady: boolean, onEnded?: () => void): Playing {
  const [first] = useState(standing);
  const [playing, setPlaying] = useState({ beat: restingBeat({ ...first, outcome: null }), sinceMs: 0 });
  const player = useRef<BeatPlayer>();
  const ending = useRef(onEnded);
  ending.current = onEnded;

  useEffect(() => {
    if (!isReady) return;
    function show(beat: Beat): void {
      if (beat.sound) sound.play(beat.sound);
      setPlaying({ beat, sinceMs: performance.now() });
    }
    player.current = createBeatPlayer(first, { show, wait, ended: () => ending.current?.() });
    return player.current.stop;
  }, [isReady]);
  useEffect(() => player.current?.follow(standing), [isReady, JSON.stringify(standing)]);
  return playing;
}
