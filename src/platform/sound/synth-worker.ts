import type { Sound } from "../../../content/schema/sound";
import { synthesise } from "../../../systems/render/synth/synthesise";

onmessage = ({ data }: MessageEvent<{ sound: Sound; section: number }>) => {
  const clip = synthesise(data.sound, data.section);
  postMessage(clip, { transfer: [clip.samples.buffer] });
};
