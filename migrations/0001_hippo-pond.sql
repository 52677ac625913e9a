CREATE TABLE "trail"."pond_events" (
	"room" text NOT NULL,
	"id" text NOT NULL,
	"at" bigint NOT NULL,
	"serial" integer NOT NULL,
	"match" integer NOT NULL,
	"mode" text NOT NULL,
	"device" text,
	"seat" text NOT NULL,
	"event" text NOT NULL,
	"verb" text,
	"item" text,
	"outcome" text,
	"points" integer,
	"score" integer,
	CONSTRAINT "pond_events_pkey" PRIMARY KEY("room","id")
);
--> statement-breakpoint
CREATE TABLE "trail"."ponds" (
	"room" text PRIMARY KEY NOT NULL,
	"revision" integer NOT NULL,
	"stage" text NOT NULL,
	"match" integer NOT NULL,
	"mode" text NOT NULL,
	"roles" text NOT NULL,
	"launches" text NOT NULL,
	"heard" integer NOT NULL,
	"snapshot" text,
	"is_stopping" boolean NOT NULL,
	"owner" text,
	"term" integer NOT NULL,
	"saved_at" bigint NOT NULL
);
--> statement-breakpoint
ALTER TABLE "trail"."pond_events" ADD CONSTRAINT "pond_events_room_fkey" FOREIGN KEY ("room") REFERENCES "trail"."rooms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trail"."ponds" ADD CONSTRAINT "ponds_room_fkey" FOREIGN KEY ("room") REFERENCES "trail"."rooms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "ponds_room_idx" ON "trail"."ponds" USING btree ("room") WHERE stage = 'playing';