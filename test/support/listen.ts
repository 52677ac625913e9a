import type { Page } from "playwright-core";

/** Runs in the page before the game: copies all that is connected to the speakers into an analyser. */
function tapInPage() {
  window.AudioContext = window["RealAudioContext"] ?? AudioContext;
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      window["tap"] ??= new AnalyserNode(this.context, { fftSize: 32768 });
      connect.call(this, window["tap"]);
    }
    return connect.call(this, target, ...rest);
  };
}

/** Give this to `visit` as `before`, to be able to {@link listen}. */
export const tapSpeakers = (page: Page) => page.addInitScript(tapInPage);

/** What reached the speakers. Full scale is 1. */
export interface Heard {
  peak: number;
  /** The greatest amplitude that each of the frequencies asked about reached. */
  tones: number[];
}

/** Runs in the page: measures the tap from `afterSeconds` on, and returns a function that ends that. */
function startListening({ afterSeconds, hertz }: { afterSeconds: number; hertz: number[] }) {
  const tap: AnalyserNode = window["tap"];
  const { context } = tap;
  const samples = new Float32Array(tap.fftSize);
  const held = samples.length / context.sampleRate;
  const from = context.currentTime + afterSeconds + held;
  const heard: Heard = { peak: 0, tones: hertz.map(() => 0) };

  function amplitudeOf(frequency: number) {
    let [real, imaginary] = [0, 0];
    samples.forEach((sample, at) => {
      const weighted = sample * (1 - Math.cos((2 * Math.PI * at) / samples.length));
      real += weighted * Math.cos((2 * Math.PI * frequency * at) / context.sampleRate);
      imaginary += weighted * Math.sin((2 * Math.PI * frequency * at) / context.sampleRate);
    });
    return (2 * Math.hypot(real, imaginary)) / samples.length;
  }

  function measure() {
    if (context.currentTime < from) return;
    tap.getFloatTimeDomainData(samples);
    heard.peak = samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), heard.peak);
    heard.tones = hertz.map((frequency, index) => Math.max(heard.tones[index], amplitudeOf(frequency)));
  }

  const timer = setInterval(measure, 200);
  return async () => {
    const until = Math.max(from, context.currentTime + held / 2);
    while (context.currentTime < until) await new Promise((resolve) => setTimeout(resolve, 50));
    clearInterval(timer);
    measure();
    return heard;
  };
}

/** Listens all through `during`, and for at least the two thirds of a second that the analyser holds. */
export async function listen(
  page: Page,
  { afterSeconds = 0.1, hertz = [] as number[], during = async (): Promise<unknown> => undefined } = {},
): Promise<Heard> {
  await page.waitForFunction(() => window["tap"]?.context.state === "running");
  const finish = await page.evaluateHandle(startListening, { afterSeconds, hertz });
  await page.waitForFunction(
    (until) => window["tap"].context.currentTime > until,
    (await page.evaluate(() => window["tap"].context.currentTime)) + afterSeconds,
  );
  await during();
  return finish.evaluate((end) => end());
}

/** Listens again and again until what is heard passes a test, as a fade or a download may have to end first. */
export async function listenUntil(page: Page, hertz: number[], isWanted: (heard: Heard) => boolean): Promise<Heard> {
  for (let tries = 1; ; tries++) {
    const heard = await listen(page, { hertz });
    if (isWanted(heard)) return heard;
    if (tries === 25) throw new Error(`Still hearing ${JSON.stringify(heard)}, waiting for ${isWanted}.`);
  }
}
