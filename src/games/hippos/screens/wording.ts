import { listOf, t } from "../../../platform";
import { spokenForm } from "./board/speech";
import type { Edge } from "../rules/edges";
import { leadersOf, type Frame, type PondEvent } from "../rules/frame";
import { FOLDER_IDS, type Folder, type Setup } from "../rules/settings";
import type { Sentence, Thing, Verb } from "../rules/vocabulary";

/** What is written under a symbol, and spoken when it is pressed. */
export const wordOf = (symbol: Thing | Verb): string => t(`hippos.word.${symbol}`);

/** A hippo's name, which says its colour. */
export const hippoName = (edge: Edge): string => t(`hippos.hippo.${edge}`);

/** A folder's name: the facilitator's, or else the one that goes with its place. */
export const folderName = ({ name }: Folder, place: number): string => name || t(`hippos.folder.${FOLDER_IDS[place]}`);

/** A sentence as it is spoken. */
export const sentenceOf = (sentence: Sentence): string => spokenForm(sentence, t);

/** What a screen reader is told of an event: every launch, and the catches of the hippos on this device. */
export function newsOf(event: PondEvent, own: readonly Edge[]): string {
  if (event.type === "launch") return sentenceOf(event.said);
  const { edge, outcome, thing, score } = event;
  if (!own.includes(edge) || outcome === "early") return "";
  const values = { hippo: hippoName(edge), thing: wordOf(thing), score };
  return t(`hippos.news.${outcome === "trap" ? thing : outcome}`, values);
}

/** How a match came out. */
export function verdictOf(setup: Setup, ending: Frame): string {
  if (setup.mode === "together") return t(ending.phase !== "playing" ? "hippos.end.together" : "hippos.end.everyone");
  const leaders = leadersOf(ending);
  if (leaders.length === 0 || leaders.length === setup.hippos.length) return t("hippos.end.everyone");
  return t("hippos.end.winners", { count: leaders.length, hippos: listOf(leaders.map(hippoName)) });
}
