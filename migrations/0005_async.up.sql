alter table players
  add column invites_from_following boolean not null default false,
  add column muted text[];

-- due_at only has to be no later than the next thing that time decides. The sweeper moves it on and
-- a move only brings it forward, so most moves leave it, and its index, alone.
alter table games
  add column due_at      timestamptz,
  add column clock_since timestamptz,   -- when the turn began, if it has a deadline
  add column reminded_of timestamptz,   -- when the turn began whose reminder has gone out
  add column listing     text check (listing in ('lobby', 'quick')),
  add column rematch_of  uuid;
create index games_due on games (due_at) where due_at is not null;
create index games_listed on games (listing, id) where listing is not null;
create unique index games_one_rematch on games (rematch_of) where rematch_of is not null and status <> 'cancelled';

create table vacations (
  player_id uuid not null references players,
  starts_at timestamptz not null,
  ends_at   timestamptz not null,
  primary key (player_id, starts_at)
);

-- One row: when any replica last reached the database.
create table heartbeat (
  only_row boolean primary key default true check (only_row),
  beat_at  timestamptz
);
insert into heartbeat default values;

create table outages (
  starts_at timestamptz not null,
  ends_at   timestamptz primary key
);

-- Written with the move that causes it, and emptied into the job queue.
create table outbox (
  id        bigint generated always as identity primary key,
  player_id uuid not null,
  game_id   uuid not null,
  kind      text not null,
  version   integer not null,
  at        timestamptz not null,
  due_at    timestamptz
);

create table push_subscriptions (
  id          uuid primary key,
  player_id   uuid not null references players,
  session_id  uuid not null references sessions on delete cascade,
  endpoint    text collate "C" not null unique,
  public_key  bytea not null,
  auth_secret bytea not null
);
create index push_subscriptions_by_player on push_subscriptions (player_id);
create index push_subscriptions_by_session on push_subscriptions (session_id);

create table push_key (
  only_row    boolean primary key default true check (only_row),
  private_key text not null,
  public_key  text not null
);
