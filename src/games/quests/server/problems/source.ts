import type { CodeLanguage } from "../../rules/problem";
import { taskOf } from "./catalogue";
import type { StoredProblem } from "./stored";

/** A function's name and parameters. */
export interface Signature {
  functionName: string;
  parameters: string[];
}

/** What a problem's function is called, and what it takes. */
export function signatureOf(problem: StoredProblem): Signature {
  const [functionName, ...parameters] =
    "pool" in problem ? [problem.functionName, ...problem.parameters] : taskOf(problem).signature.match(/\w+/g)!;
  return { functionName, parameters };
}

/** A whole function around a body. */
export function writeFunction({ functionName, parameters }: Signature, body: string, language: CodeLanguage): string {
  const head = `${functionName}(${parameters.join(", ")})`;
  if (language === "python") return `def ${head}:\n${body.replace(/^/gm, "    ")}\n`;
  return `function ${head} {\n${body.replace(/^/gm, "  ")}\n}\n`;
}
