import { useRef, useState } from "preact/hooks";
import { announce, sound, t } from "../../../../platform";
import { reasonOf } from "../../../../ui/kit/trouble";
import { gradeOutputs } from "../../rules/grading";
import type { Value, WordedProblem } from "../../rules/problem";
import { runCode } from "../../sandbox/run-code";
import { outputFaultOf } from "./output-fault";
import type { QuestProps } from "./quest-props";
import type { Trial } from "./problem";

/** Gives the code as it stands in the editor. */
export type ReadCode = () => string;

/** The two things that a player can do with their code, one at a time. */
export interface Attempts {
  isBusy: boolean;
  trial?: Trial;
  /** Something in the way that is no fault of the code, and that cost nothing. */
  obstacle?: string;
  setObstacle(obstacle: string): void;
  /** Runs the code on the examples, which is free. */
  tryOut(read: ReadCode): Promise<void>;
  /** Runs the code on the server's inputs, and hands in what came of it. It reads the code once they have come. */
  attack(read: ReadCode): Promise<void>;
}

/** See {@link Attempts}. `onAnswered` is told once the server has judged an attack. */
export function useAttempts(
  { connection, quest }: QuestProps,
  { functionName, examples }: WordedProblem,
  onAnswered: (answer: string, code: string) => void,
): Attempts {
  const [state, setState] = useState<Pick<Attempts, "isBusy" | "trial" | "obstacle">>({ isBusy: false });
  const isRunning = useRef(false);
  const run = (code: string, inputs: Value[][]) =>
    runCode({ language: quest.plan.language, code, functionName, inputs });
  const notLoaded = { obstacle: t("quests.not-loaded") };

  const alone = (work: (read: ReadCode) => Promise<Pick<Attempts, "trial" | "obstacle">>) => async (read: ReadCode) => {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true });
    setState({ isBusy: false, ...(await work(read)) });
    isRunning.current = false;
  };

  return {
    ...state,
    setObstacle: (obstacle) => setState((before) => ({ ...before, obstacle })),
    tryOut: alone(async (read) => {
      const trial = await run(
        read(),
        examples.map(({ input }) => input),
      );
      if (trial.status !== "ran") return notLoaded;
      const { passed, total, firstFailing } = gradeOutputs(examples, trial.outputs);
      announce(t("quests.passed", { passed, total }));
      const fault = firstFailing && outputFaultOf(firstFailing.expected, firstFailing.got);
      if (fault) announce(fault);
      if (!firstFailing) sound.play("right");
      return { trial: { ...trial, isPerfect: !firstFailing } };
    }),
    attack: alone(async (read) => {
      const dealt = await connection.insist<{ deal: string; inputs: Value[][] }>("deal");
      if (!dealt.ok) return { obstacle: reasonOf("quests", dealt) };
      const code = read();
      const ran = await run(code, dealt.inputs);
      if (ran.status !== "ran") return notLoaded;
      const reply = await connection.insist("answer", { deal: dealt.deal, outputs: ran.outputs });
      if (!reply.ok) return { obstacle: reasonOf("quests", reply) };
      onAnswered(dealt.deal, code);
      return {};
    }),
  };
}
