/** The one-time link that gives a learner a new password. */
export function learnerLink(address: string, invitation: string): string {
  return new URL(`?mode=quests#invitation=${invitation}`, address).href;
}
