import type { ComponentType, JSX } from "preact";
import type { Prompt } from "../../../../../components/prompt";
import type { GameSession, OpenPrompt } from "../session/game-session";
import { BossIntroCard, BossReviewCard } from "./boss";
import { ChoiceCard, CrateCard, ForkCard } from "./decisions";
import { ExplanationCard, FactCard } from "./explanation";
import type { CardProps } from "./frame";
import { QuestionCard } from "./question";
import { ShelterCard } from "./shelter";
import { WeatherCard } from "./weather";

const CARDS: { [Type in Prompt["type"]]?: ComponentType<CardProps<Type>> } = {
  fact: FactCard,
  question: QuestionCard,
  explanation: ExplanationCard,
  "boss-intro": BossIntroCard,
  "boss-review": BossReviewCard,
  crate: CrateCard,
  fork: ForkCard,
  choice: ChoiceCard,
  weather: WeatherCard,
  shelter: ShelterCard,
};

/** What `<body data-screen>` says while a prompt's card is in front. */
export function screenOf({ type }: Prompt): string {
  return type === "fact" || type === "question" || type === "explanation" ? "card" : type;
}

/** The card for a prompt. A roll and a minigame have none. */
export function PromptCard({ session, open }: { session: GameSession; open: OpenPrompt }): JSX.Element | null {
  const Card = CARDS[open.prompt.type] as ComponentType<CardProps<Prompt["type"]>> | undefined;
  return Card ? <Card session={session} {...open} /> : null;
}
