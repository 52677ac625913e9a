CREATE TABLE "trail"."accounts" (
	"id" text PRIMARY KEY NOT NULL,
	"username" text NOT NULL,
	"password_hash" text NOT NULL,
	"role" text NOT NULL,
	"is_owner" boolean NOT NULL,
	"created_at" bigint NOT NULL,
	CONSTRAINT "accounts_username_key" UNIQUE("username"),
	CONSTRAINT "accounts_role_check" CHECK (role in ('teacher', 'learner')),
	CONSTRAINT "accounts_check" CHECK (role = 'teacher' or not is_owner)
);
--> statement-breakpoint
CREATE TABLE "trail"."devices" (
	"id" text PRIMARY KEY NOT NULL,
	"revision" integer NOT NULL,
	"room" text NOT NULL,
	"token_hash" text NOT NULL,
	"pupils" text NOT NULL,
	"admitted" integer NOT NULL,
	"game" text,
	"socket" text,
	"process" text,
	"since" bigint NOT NULL,
	"joined_at" bigint NOT NULL,
	CONSTRAINT "devices_token_hash_key" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "trail"."invitations" (
	"hash" text PRIMARY KEY NOT NULL,
	"purpose" text NOT NULL,
	"account" text,
	"expires_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trail"."logins" (
	"hash" text PRIMARY KEY NOT NULL,
	"account" text NOT NULL,
	"expires_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trail"."packs" (
	"owner" text NOT NULL,
	"id" text NOT NULL,
	"listing" text NOT NULL,
	"pack" text NOT NULL,
	CONSTRAINT "packs_pkey" PRIMARY KEY("owner","id")
);
--> statement-breakpoint
CREATE TABLE "trail"."processes" (
	"id" text PRIMARY KEY NOT NULL,
	"beat_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trail"."rooms" (
	"id" text PRIMARY KEY NOT NULL,
	"revision" integer NOT NULL,
	"owner" text NOT NULL,
	"kind" text NOT NULL,
	"code" text NOT NULL,
	"name" text NOT NULL,
	"language" text NOT NULL,
	"settings" text NOT NULL,
	"is_joinable" boolean NOT NULL,
	"is_paused" boolean NOT NULL,
	"allows_typing" boolean NOT NULL,
	"shows_names" boolean NOT NULL,
	"shows_rankings" boolean NOT NULL,
	"opened_at" bigint NOT NULL,
	"ends_at" bigint NOT NULL,
	"ended_at" bigint,
	"deletes_at" bigint NOT NULL,
	CONSTRAINT "rooms_code_key" UNIQUE("code")
);
--> statement-breakpoint
CREATE TABLE "trail"."board_rooms" (
	"room" text PRIMARY KEY NOT NULL,
	"packs" text NOT NULL,
	"seed" bigint
);
--> statement-breakpoint
CREATE TABLE "trail"."games" (
	"id" text PRIMARY KEY NOT NULL,
	"revision" integer NOT NULL,
	"room" text NOT NULL,
	"kind" text NOT NULL,
	"status" text NOT NULL,
	"players" text NOT NULL,
	"active_seat" integer,
	"commands" integer NOT NULL,
	"cleaned" integer NOT NULL,
	"snapshot" text,
	"log" text NOT NULL,
	"aided" text NOT NULL,
	"waiting_for" text,
	"bot_at" bigint NOT NULL,
	"started_at" bigint NOT NULL,
	"moved_at" bigint NOT NULL
);
--> statement-breakpoint
ALTER TABLE "trail"."devices" ADD CONSTRAINT "devices_room_fkey" FOREIGN KEY ("room") REFERENCES "trail"."rooms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trail"."invitations" ADD CONSTRAINT "invitations_account_fkey" FOREIGN KEY ("account") REFERENCES "trail"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trail"."logins" ADD CONSTRAINT "logins_account_fkey" FOREIGN KEY ("account") REFERENCES "trail"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trail"."packs" ADD CONSTRAINT "packs_owner_fkey" FOREIGN KEY ("owner") REFERENCES "trail"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trail"."rooms" ADD CONSTRAINT "rooms_owner_fkey" FOREIGN KEY ("owner") REFERENCES "trail"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trail"."board_rooms" ADD CONSTRAINT "board_rooms_room_fkey" FOREIGN KEY ("room") REFERENCES "trail"."rooms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trail"."games" ADD CONSTRAINT "games_room_fkey" FOREIGN KEY ("room") REFERENCES "trail"."rooms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "accounts_is_owner_idx" ON "trail"."accounts" USING btree ("is_owner") WHERE is_owner;--> statement-breakpoint
CREATE INDEX "devices_room_idx" ON "trail"."devices" USING btree ("room");--> statement-breakpoint
CREATE INDEX "devices_game_idx" ON "trail"."devices" USING btree ("game");--> statement-breakpoint
CREATE INDEX "devices_process_idx" ON "trail"."devices" USING btree ("process") WHERE process is not null;--> statement-breakpoint
CREATE INDEX "rooms_owner_idx" ON "trail"."rooms" USING btree ("owner");--> statement-breakpoint
CREATE INDEX "games_room_idx" ON "trail"."games" USING btree ("room");--> statement-breakpoint
CREATE INDEX "games_room_idx1" ON "trail"."games" USING btree ("room") WHERE kind = 'table' and status = 'playing';