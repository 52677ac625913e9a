import { HIPPO_TABLES } from "../../../games/hippos/server/tables";
import { QUEST_TABLES } from "../../../games/quests/server/tables";

/**
 * The statements that take the database from each version to the next. Add to the end, and never change one that has
 * shipped. A table refers only to tables made before it, since a backup is restored in that order.
 */
export const MIGRATIONS: readonly (readonly string[])[] = [
  [
    `create table trail.accounts (
      id text primary key,
      username text not null unique,
      password_hash text not null,
      role text not null check (role in ('teacher', 'learner')),
      is_owner boolean not null check (role = 'teacher' or not is_owner),
      created_at bigint not null
    )`,
    `create unique index on trail.accounts (is_owner) where is_owner`,
    `create table trail.logins (
      hash text primary key,
      account text not null references trail.accounts on delete cascade,
      expires_at bigint not null
    )`,
    `create table trail.invitations (
      hash text primary key,
      purpose text not null,
      account text references trail.accounts on delete cascade,
      expires_at bigint not null
    )`,
    `create table trail.rooms (
      id text primary key,
      revision integer not null,
      owner text not null references trail.accounts on delete cascade,
      kind text not null,
      code text not null unique,
      name text not null,
      language text not null,
      settings text not null,
      is_joinable boolean not null,
      is_paused boolean not null,
      allows_typing boolean not null,
      shows_names boolean not null,
      shows_rankings boolean not null,
      opened_at bigint not null,
      ends_at bigint not null,
      ended_at bigint,
      deletes_at bigint not null
    )`,
    `create index on trail.rooms (owner)`,
    `create table trail.devices (
      id text primary key,
      revision integer not null,
      room text not null references trail.rooms on delete cascade,
      token_hash text not null unique,
      pupils text not null,
      admitted integer not null,
      game text,
      socket text,
      process text,
      since bigint not null,
      joined_at bigint not null
    )`,
    `create index on trail.devices (room)`,
    `create index on trail.devices (game)`,
    `create index on trail.devices (process) where process is not null`,
    `create table trail.processes (id text primary key, beat_at bigint not null)`,

    `create table trail.packs (
      owner text not null references trail.accounts on delete cascade,
      id text not null,
      listing text not null,
      pack text not null,
      primary key (owner, id)
    )`,
    `create table trail.board_rooms (
      room text primary key references trail.rooms on delete cascade,
      packs text not null,
      seed bigint
    )`,
    `create table trail.games (
      id text primary key,
      revision integer not null,
      room text not null references trail.rooms on delete cascade,
      kind text not null,
      status text not null,
      players text not null,
      active_seat integer,
      commands integer not null,
      cleaned integer not null,
      snapshot text,
      log text not null,
      aided text not null,
      waiting_for text,
      bot_at bigint not null,
      started_at bigint not null,
      moved_at bigint not null
    )`,
    `create index on trail.games (room)`,
    `create index on trail.games (room) where kind = 'table' and status = 'playing'`,
  ],
  HIPPO_TABLES,
  QUEST_TABLES,
  [
    `create table trail.workbenches (
      owner text primary key references trail.accounts on delete cascade,
      revision integer not null,
      work text not null
    )`,
    `alter table trail.accounts add device_key text not null default gen_random_uuid()::text`,
    `alter table trail.rooms add watch_key text not null unique
      default right(replace(gen_random_uuid()::text, '-', ''), 16)`,
    // Until this version a teacher's cookie could travel on plain HTTP, and browsers still send those that they hold.
    `delete from trail.logins where account in (select id from trail.accounts where role = 'teacher')`,
  ],
];
