/** An OpenAI-compatible service. It has no default: nothing is ever sent to an address that the owner did not set. */
export interface ModelEndpoint {
  /** What comes before `chat/completions`, with its last slash. */
  baseUrl: string;
  name: string;
  /** A model on the school's own network may need none. */
  key?: string;
  /** How many requests it answers at a time. */
  atOnce: number;
  /** Whether it serves any account, and not only teachers and the members of their guilds. */
  isForEveryone: boolean;
}

/** A service on the internet answers many at a time, and a model on the school's own network usually one. */
const AT_ONCE = { "https:": "8", "http:": "1" };

/** The endpoint that the environment sets, if any. Half of one is an error, whose message never repeats a value. */
export function endpointOf(env: Record<string, string | undefined>): ModelEndpoint | undefined {
  const setting = (part: string) => env[`QUESTS_MODEL_${part}`]?.trim() || undefined;
  const [url, name, key, audience = "guilds"] = ["URL", "NAME", "KEY", "FOR"].map(setting);
  if (!url && !name && !key) return undefined;
  if (!url || !name) throw new Error("A model for Code Quests needs both QUESTS_MODEL_URL and QUESTS_MODEL_NAME.");
  const address = /^https?:\/\//.test(url) && URL.canParse(url) ? new URL(url) : undefined;
  if (!address || address.username || address.password || address.search)
    throw new Error("QUESTS_MODEL_URL must be a plain address such as https://models.example.org/v1.");
  if (key && /[^!-~]/.test(key)) throw new Error("QUESTS_MODEL_KEY holds a space or a character that is not ASCII.");
  if (!["guilds", "everyone"].includes(audience)) throw new Error('QUESTS_MODEL_FOR must be "guilds" or "everyone".');
  const atOnce = setting("AT_ONCE") ?? AT_ONCE[address.protocol as keyof typeof AT_ONCE];
  if (!/^[1-9]\d?$/.test(atOnce)) throw new Error("QUESTS_MODEL_AT_ONCE must be a whole number from 1 to 99.");
  const baseUrl = `${address.origin}${address.pathname.replace(/\/?$/, "/")}`;
  return { baseUrl, name, key, atOnce: Number(atOnce), isForEveryone: audience === "everyone" };
}
