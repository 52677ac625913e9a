/** An OpenAI-compatible service. It has no default: nothing is ever sent to an address that the owner did not set. */
export interface ModelEndpoint {
  /** What comes before `chat/completions`, with its last slash. */
  baseUrl: string;
  name: string;
  /** A model on the school's own network may need none. */
  key?: string;
}

/** The endpoint that the environment sets, if any. Half of one is an error, whose message never repeats a value. */
export function endpointOf(env: Record<string, string | undefined>): ModelEndpoint | undefined {
  const [url, name, key] = ["URL", "NAME", "KEY"].map((part) => env[`QUESTS_MODEL_${part}`]?.trim() || undefined);
  if (!url && !name && !key) return undefined;
  if (!url || !name) throw new Error("A model for Code Quests needs both QUESTS_MODEL_URL and QUESTS_MODEL_NAME.");
  const address = /^https?:\/\//.test(url) && URL.canParse(url) ? new URL(url) : undefined;
  if (!address || address.username || address.password || address.search)
    throw new Error("QUESTS_MODEL_URL must be a plain address such as https://models.example.org/v1.");
  if (key && /[^!-~]/.test(key)) throw new Error("QUESTS_MODEL_KEY holds a space or a character that is not ASCII.");
  return { baseUrl: `${address.origin}${address.pathname.replace(/\/?$/, "/")}`, name, key };
}
