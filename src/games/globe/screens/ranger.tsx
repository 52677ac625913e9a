import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { announce } from "../../../platform";
import { Model } from "../../../ui";
import { SpeakButton } from "../../../ui/kit/speak-button";

/** What a {@link Ranger} is given. */
export interface RangerProps {
  line: string;
  /** What follows the line when it is read aloud or announced. */
  more?: readonly string[];
  pose?: string;
  /** Announces again when this changes, even if the words are the same. */
  moment?: unknown;
}

/** The Ranger, who leads the trip, with a line to say. */
export function Ranger({ line, more = [], pose, moment }: RangerProps): JSX.Element {
  const speech = [line, ...more].join("\n");
  useEffect(() => announce(speech), [speech, moment]);
  return (
    <div class="globe-host">
      <Model model="ranger" pose={pose} scale={1.4} />
      <p>{line}</p>
      <SpeakButton text={speech} />
    </div>
  );
}
