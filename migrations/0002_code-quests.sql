CREATE TABLE "trail"."switches" (
	"name" text PRIMARY KEY NOT NULL,
	"is_on" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trail"."assignments" (
	"id" text PRIMARY KEY NOT NULL,
	"guild" text NOT NULL,
	"plan" text NOT NULL,
	"created_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trail"."guild_members" (
	"guild" text NOT NULL,
	"account" text NOT NULL,
	CONSTRAINT "guild_members_pkey" PRIMARY KEY("guild","account")
);
--> statement-breakpoint
CREATE TABLE "trail"."guilds" (
	"id" text PRIMARY KEY NOT NULL,
	"code" text NOT NULL,
	"name" text NOT NULL,
	"leader" text NOT NULL,
	CONSTRAINT "guilds_code_key" UNIQUE("code")
);
--> statement-breakpoint
CREATE TABLE "trail"."heroes" (
	"account" text PRIMARY KEY NOT NULL,
	"avatar" text,
	"stars" integer NOT NULL,
	"victories" integer NOT NULL,
	"seen_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trail"."quest_seats" (
	"quest" text NOT NULL,
	"account" text NOT NULL,
	"socket" text,
	"process" text,
	CONSTRAINT "quest_seats_pkey" PRIMARY KEY("quest","account")
);
--> statement-breakpoint
CREATE TABLE "trail"."quests" (
	"id" text PRIMARY KEY NOT NULL,
	"revision" integer NOT NULL,
	"code" text,
	"guild" text,
	"assignment" text,
	"plan" text NOT NULL,
	"story" text NOT NULL,
	"problems" text NOT NULL,
	"fight" text NOT NULL,
	"deal" text NOT NULL,
	"deal_seed" text NOT NULL,
	"answers" text NOT NULL,
	"is_over" boolean NOT NULL,
	"due_at" bigint,
	"created_at" bigint NOT NULL,
	CONSTRAINT "quests_code_key" UNIQUE("code")
);
--> statement-breakpoint
ALTER TABLE "trail"."assignments" ADD CONSTRAINT "assignments_guild_fkey" FOREIGN KEY ("guild") REFERENCES "trail"."guilds"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trail"."guild_members" ADD CONSTRAINT "guild_members_guild_fkey" FOREIGN KEY ("guild") REFERENCES "trail"."guilds"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trail"."guild_members" ADD CONSTRAINT "guild_members_account_fkey" FOREIGN KEY ("account") REFERENCES "trail"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trail"."guilds" ADD CONSTRAINT "guilds_leader_fkey" FOREIGN KEY ("leader") REFERENCES "trail"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trail"."heroes" ADD CONSTRAINT "heroes_account_fkey" FOREIGN KEY ("account") REFERENCES "trail"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trail"."quest_seats" ADD CONSTRAINT "quest_seats_quest_fkey" FOREIGN KEY ("quest") REFERENCES "trail"."quests"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trail"."quest_seats" ADD CONSTRAINT "quest_seats_account_fkey" FOREIGN KEY ("account") REFERENCES "trail"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trail"."quests" ADD CONSTRAINT "quests_guild_fkey" FOREIGN KEY ("guild") REFERENCES "trail"."guilds"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trail"."quests" ADD CONSTRAINT "quests_assignment_fkey" FOREIGN KEY ("assignment") REFERENCES "trail"."assignments"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "assignments_guild_idx" ON "trail"."assignments" USING btree ("guild");--> statement-breakpoint
CREATE INDEX "guild_members_account_idx" ON "trail"."guild_members" USING btree ("account");--> statement-breakpoint
CREATE INDEX "quest_seats_account_idx" ON "trail"."quest_seats" USING btree ("account");--> statement-breakpoint
CREATE INDEX "quest_seats_process_idx" ON "trail"."quest_seats" USING btree ("process") WHERE process is not null;--> statement-breakpoint
CREATE INDEX "quests_guild_idx" ON "trail"."quests" USING btree ("guild");--> statement-breakpoint
CREATE INDEX "quests_assignment_idx" ON "trail"."quests" USING btree ("assignment");--> statement-breakpoint
CREATE INDEX "quests_created_at_idx" ON "trail"."quests" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "quests_due_at_idx" ON "trail"."quests" USING btree ("due_at") WHERE due_at is not null;