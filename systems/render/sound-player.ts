/** How one playing of an effect differs from the usual. */
export interface PlayOptions {
  /** Its speed and so its pitch, from 0.25 to 4: 2 is an octave up. */
  rate?: number;
  /** From 0 to 1, which is the default. */
  volume?: number;
}

/** What views and screens may ask of sound. Nothing waits for it, and an id that is not known plays nothing. */
export interface SoundPlayer {
  /** Plays an effect once. */
  play(id: string, options?: PlayOptions): void;
  /** Sets how loud each place's loop is, from 0 to 1. Loops left out fade away. */
  setAmbience(levels: ReadonlyMap<string, number>): void;
  /** Changes the music. Asking for the piece that is playing does not restart it. */
  setMusic(id: string): void;
}
