import type { CodeLanguage } from "../rules/problem";
import type { CodeRun, RunResult } from "./job";
import { createRunner, type Runner } from "./runner";

/** The page's runners. They outlast a quest, so that the next one downloads and starts nothing afresh. */
export const RUNNERS: Record<CodeLanguage, Runner> = {
  javascript: createRunner("javascript"),
  python: createRunner("python"),
};

/** Runs a job in a worker that has run nothing else, and is then ended. */
export const runCode = (job: CodeRun): Promise<RunResult> => RUNNERS[job.language].run(job);
