import { formatAqhi } from "../../../content/aqhi";
import type { Occasion, Reading } from "../../../components/card";
import { content, words } from "../../platform";
import { titleOf } from "../names";

/** A card in the page's language, with an Air Check's city and reading filled in. */
export interface Wording {
  text: string;
  picture?: string;
  answers: { text: string; why: string; correct: boolean }[];
}

/** The colour and icon of the card that each kind of question comes on. */
export const LOOKS: Record<Occasion, { tone: string; icon: string }> = {
  quiz: { tone: "blue", icon: "question" },
  "air-check": { tone: "teal", icon: "wind" },
  boss: { tone: "violet", icon: "crown" },
  rematch: { tone: "violet", icon: "crown" },
  shelter: { tone: "green", icon: "home" },
};

/** Puts a card into words. A card that a pack has since taken away has none. */
export function wordingOf({ card: id, reading }: { card: string; reading?: Reading | null }): Wording {
  const card = content.value.cards.get(id);
  const values = reading ? { city: titleOf("cities", reading.city), aqhi: formatAqhi(reading.aqhi) } : undefined;
  return {
    text: words(card?.text, values),
    picture: card?.picture ?? content.value.topics.get(card?.topic ?? "")?.picture,
    answers: (card?.answers ?? []).map(({ text, why, correct }) => ({
      text: words(text, values),
      why: words(why, values),
      correct,
    })),
  };
}
