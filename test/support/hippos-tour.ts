export async function tourHippos() {}
