import { createRandom, pick } from "../../../../../components/random";
import type { Level, Topic } from "../../rules/problem";
import type { Message } from "./chat";
import { pickProblems, type ProblemOrder } from "../problems/catalogue";
import { wordsOf } from "../problems/wording";

const SKILLS: Record<Topic, string> = {
  numbers: "arithmetic on a few numbers, with no list and no loop",
  decisions: "if and else on a few numbers or words, with no loop",
  text: "joining, cutting and reading strings",
  lists: "places in a list, and making one list from another",
  loops: "for and while loops",
  records: "objects, which Python calls dictionaries",
};

const SIZES: Record<Level, string> = {
  easy: "one to three lines, for a child's first week of coding",
  medium: "about five lines",
  hard: "about ten lines",
};

const THEMES = [
  ...["wildfire smoke", "cars idling outside a school", "walking and cycling", "buses", "planting trees"],
  ...["air cleaners", "ozone on sunny days", "wind and rain", "planning recess by the AQHI", "a faulty sensor"],
];

const RULES = `You write one coding problem for Clean Air Trail, a game that teaches children about air quality.
An eleven-year-old must understand it, and may answer in JavaScript or in Python.

Use only these facts. Canada's Air Quality Health Index (AQHI) is Low at 1 to 3, Moderate at 4 to 6, High at 7 to 10 and
Very High above 10. It comes from ozone, nitrogen dioxide and fine particles. Burning fuel and wildfires pollute the air.
Wind and rain clear it. Give no medical advice and no links.

The function is pure, and returns a number, a string, a list or an object, never true, false or null. Use whole numbers.
Avoid ties, rounding of halves, division of negative numbers and anything that depends on the order of keys.
No one answer may be right for more than a third of the inputs, and neither may returning an argument or a part of one.

Reply with one JSON object and nothing else:
{
  "functionName": "one lower-case English word",
  "parameters": ["one to four lower-case English words"],
  "words": {
    "en": { "title": "a few words", "statement": "under 70 words, with code between backticks", "hint": "one sentence" },
    "fr": { "title": "the same in Canadian French", "statement": "...", "hint": "..." },
    "es": { "title": "the same in Latin American Spanish", "statement": "...", "hint": "..." }
  },
  "solution": "the whole function in plain JavaScript",
  "examples": [{ "input": ["the arguments"], "expected": "the answer" }],
  "inputs": [["the arguments of one more call"]]
}
Give 3 examples and 30 different inputs.`;

/** The messages that ask a model for one new problem. They hold nothing that a pupil typed. */
export function problemPrompt({ topic, level, seed }: Omit<ProblemOrder, "count">): Message[] {
  const random = createRandom("prompt", seed);
  const sample = pick(random, pickProblems({ topic, level, seed, count: 3 }));
  const request = [
    `It practises ${SKILLS[topic]}. It is ${level}: a solution takes ${SIZES[level]}.`,
    `Its story is about ${pick(random, THEMES)}.`,
    `Make it as hard as this one, but different: ${wordsOf(sample, "en").statement}`,
  ];
  return [
    { role: "system", content: RULES },
    { role: "user", content: request.join("\n") },
  ];
}
