declare module "naughty-words" {
  /** Rude words, by language tag. */
  const lists: Record<string, string[]>;
  export default lists;
}
