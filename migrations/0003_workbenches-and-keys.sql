CREATE TABLE "trail"."workbenches" (
	"owner" text PRIMARY KEY NOT NULL,
	"revision" integer NOT NULL,
	"work" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "trail"."accounts" ADD COLUMN "device_key" text DEFAULT gen_random_uuid()::text NOT NULL;--> statement-breakpoint
ALTER TABLE "trail"."rooms" ADD COLUMN "watch_key" text DEFAULT right(replace(gen_random_uuid()::text, '-', ''), 16) NOT NULL;--> statement-breakpoint
ALTER TABLE "trail"."workbenches" ADD CONSTRAINT "workbenches_owner_fkey" FOREIGN KEY ("owner") REFERENCES "trail"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trail"."rooms" ADD CONSTRAINT "rooms_watch_key_key" UNIQUE("watch_key");--> statement-breakpoint
-- Until this version a teacher's cookie could travel on plain HTTP, and browsers still send those that they hold.
DELETE FROM "trail"."logins" WHERE "account" IN (SELECT "id" FROM "trail"."accounts" WHERE "role" = 'teacher');
