/** Migration 2: a row for each pond, and its log. */
export const HIPPO_TABLES: readonly string[] = [
  `create table trail.ponds (
    room text primary key references trail.rooms on delete cascade,
    revision integer not null,
    stage text not null,
    match integer not null,
    mode text not null,
    roles text not null,
    launches text not null,
    heard integer not null,
    snapshot text,
    is_stopping boolean not null,
    owner text,
    term integer not null,
    saved_at bigint not null
  )`,
  `create index on trail.ponds (room) where stage = 'playing'`,
  `create table trail.pond_events (
    room text not null references trail.rooms on delete cascade,
    id text not null,
    at bigint not null,
    serial integer not null,
    match integer not null,
    mode text not null,
    device text,
    seat text not null,
    event text not null,
    verb text,
    item text,
    outcome text,
    points integer,
    score integer,
    primary key (room, id)
  )`,
];
