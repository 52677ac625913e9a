import type { CodeLanguage } from "../problem";
import type { Job, RunResult } from "./job";

/** Downloads a language's interpreter ahead of its first run, and tells whether it came. */
export declare function warmSandbox(language: CodeLanguage): Promise<boolean>;

/** Runs a job in a fresh worker. It never rejects, and a job that ran has one output for each input. */
export declare function runCode(job: Job): Promise<RunResult>;
