import type { JSX } from "preact";
import type { Prompt } from "../../../../../components/prompt";
import type { GameSession, OpenPrompt } from "../session/game-session";
import { BossIntroCard, BossReviewCard } from "./boss";
import { ChoiceCard, CrateCard, ForkCard } from "./decisions";
import { ExplanationCard, FactCard } from "./explanation";
import { QuestionCard } from "./question";
import { ShelterCard } from "./shelter";
import { WeatherCard } from "./weather";

/** What `<body data-screen>` says while a prompt's card is in front. */
export function screenOf({ type }: Prompt): string {
  return type === "fact" || type === "question" || type === "explanation" ? "card" : type;
}

/** The card for a prompt. A roll and a minigame have none. */
export function PromptCard({
  session,
  open: { prompt, fight, outcome },
}: {
  session: GameSession;
  open: OpenPrompt;
}): JSX.Element | null {
  switch (prompt.type) {
    case "fact":
      return <FactCard {...{ session, prompt }} />;
    case "question":
      return <QuestionCard {...{ session, prompt, fight }} />;
    case "explanation":
      return <ExplanationCard {...{ session, prompt, outcome }} />;
    case "boss-intro":
      return <BossIntroCard {...{ session, prompt, fight }} />;
    case "boss-review":
      return <BossReviewCard {...{ session, prompt, outcome }} />;
    case "crate":
      return <CrateCard {...{ session, prompt }} />;
    case "fork":
      return <ForkCard {...{ session, prompt }} />;
    case "choice":
      return <ChoiceCard {...{ session, prompt }} />;
    case "weather":
      return <WeatherCard {...{ session, prompt }} />;
    case "shelter":
      return <ShelterCard {...{ session, prompt }} />;
    default:
      return null;
  }
}
