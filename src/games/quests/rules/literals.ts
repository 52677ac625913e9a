import type { CodeLanguage, Value } from "./problem";

const PYTHON_WORDS: Record<string, string> = { true: "True", false: "False", null: "None" };

/** A value as a learner would type it. */
export function writeValue(value: Value, language: CodeLanguage): string {
  if (Array.isArray(value)) return `[${value.map((item) => writeValue(item, language)).join(", ")}]`;
  if (typeof value === "object" && value !== null) {
    const fields = Object.entries(value).map(
      ([key, field]) => `${JSON.stringify(key)}: ${writeValue(field, language)}`,
    );
    return `{${fields.join(", ")}}`;
  }
  const json = JSON.stringify(value);
  return language === "python" ? (PYTHON_WORDS[json] ?? json) : json;
}
