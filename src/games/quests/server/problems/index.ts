export { gradeOutputs } from "../../rules/grading";
export { pickProblems } from "./catalogue";
export { dealCases } from "./deal";
export type { StoredProblem } from "./stored";
export { wordProblem } from "./wording";
export { readWrittenProblem } from "./written";
