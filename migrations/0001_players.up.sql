create table players (
  id            uuid primary key,
  username      text,                   -- null for a guest
  username_key  text collate "C",
  name          text not null,
  password_hash text,
  created_at    timestamptz not null,
  deleted       boolean not null default false,
  check ((username is null) = (username_key is null))
);
-- Partial, so that PostgreSQL does not count the username as a key: taking one then needs no stronger lock than other edits.
create unique index players_by_username on players (username_key) where username_key is not null;

create table signing_key (
  only_row boolean primary key default true check (only_row),
  id       uuid not null,
  secret   bytea not null
);

create table sessions (
  id        uuid primary key,
  player_id uuid not null references players,
  used_at   timestamptz not null
);
create index sessions_by_player on sessions (player_id);

create table refresh_tokens (
  hash       bytea primary key,
  session_id uuid not null references sessions on delete cascade,
  parent     bytea,
  retired_at timestamptz
);
create index refresh_tokens_by_session on refresh_tokens (session_id, retired_at);

-- Idempotency keys of requests that created something. The key of a move is on its event.
create table creations (
  request_key uuid primary key,
  fingerprint bigint not null,
  created_id  uuid not null
);
