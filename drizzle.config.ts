// For `npm run migration`, which writes the SQL that takes `migrations/` up to the schemas.
import type { Config } from "drizzle-kit";

export default {
  dialect: "postgresql",
  casing: "snake_case",
  schema: ["src/classroom/server/database/schema.ts", "src/games/*/server/schema.ts"],
  out: "migrations",
} satisfies Config;
