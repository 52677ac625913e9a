export async function tourQuests() {}
