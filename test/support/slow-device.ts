// A page that only waits would still draw sixty frames a second in software, and mix sound that nobody hears.
// These run in the page before the game, and make the device a modest one. The game's own code is untouched.

/** Gives a loop of frames thirty a second, as a battery saver does. A frame that is asked for from outside a loop comes at once. */
export function slowFrames() {
  const GAP_MS = 20;
  const { requestAnimationFrame: request, cancelAnimationFrame: cancel, setTimeout, clearTimeout } = window;
  const cancels = new Map<number, () => void>();
  let [lastId, isInFrame] = [0, false];

  window.requestAnimationFrame = (callback) => {
    const id = ++lastId;
    function run(nowMs: number) {
      cancels.delete(id);
      isInFrame = true;
      try {
        callback(nowMs);
      } finally {
        isInFrame = false;
      }
    }
    const ask = () => cancels.set(id, cancel.bind(window, request(run)));
    if (isInFrame) cancels.set(id, clearTimeout.bind(window, setTimeout(ask, GAP_MS)));
    else ask();
    return id;
  };
  window.cancelAnimationFrame = (id) => (cancels.get(id)?.(), void cancels.delete(id));
}

/** Mixes the sound at a telephone's quality, into no speaker. `tapSpeakers` undoes it. */
export function cheapSound() {
  const Real = (window["RealAudioContext"] = AudioContext);
  window.AudioContext = class extends Real {
    constructor() {
      super({ sampleRate: 8000, sinkId: { type: "none" } } as AudioContextOptions);
    }
  };
}
