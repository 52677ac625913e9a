/** The migration that adds Code Quests. `schema.ts` says what each table is for. */
export const QUEST_TABLES: readonly string[] = [
  `create table trail.switches (name text primary key, is_on boolean not null)`,
  `create table trail.heroes (
    account text primary key references trail.accounts on delete cascade,
    avatar text,
    stars integer not null,
    victories integer not null,
    seen_at bigint not null
  )`,
  `create table trail.guilds (
    id text primary key,
    code text not null unique,
    name text not null,
    leader text not null references trail.accounts on delete cascade
  )`,
  `create table trail.guild_members (
    guild text not null references trail.guilds on delete cascade,
    account text not null references trail.accounts on delete cascade,
    primary key (guild, account)
  )`,
  `create index on trail.guild_members (account)`,
  `create table trail.assignments (
    id text primary key,
    guild text not null references trail.guilds on delete cascade,
    plan text not null,
    created_at bigint not null
  )`,
  `create index on trail.assignments (guild)`,
  `create table trail.quests (
    id text primary key,
    revision integer not null,
    code text unique,
    guild text references trail.guilds on delete set null,
    assignment text references trail.assignments on delete set null,
    plan text not null,
    story text not null,
    problems text not null,
    fight text not null,
    deal text not null,
    deal_seed text not null,
    answers text not null,
    is_over boolean not null,
    due_at bigint,
    created_at bigint not null
  )`,
  `create index on trail.quests (guild)`,
  `create index on trail.quests (assignment)`,
  `create index on trail.quests (created_at)`,
  `create index on trail.quests (due_at) where due_at is not null`,
  `create table trail.quest_seats (
    quest text not null references trail.quests on delete cascade,
    account text not null references trail.accounts on delete cascade,
    socket text,
    process text,
    primary key (quest, account)
  )`,
  `create index on trail.quest_seats (account)`,
  `create index on trail.quest_seats (process) where process is not null`,
];
