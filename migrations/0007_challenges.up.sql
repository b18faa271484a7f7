create table challenges (
  id         uuid primary key,
  kind       text not null check (kind in ('daily', 'private', 'league')),
  name       text not null,
  ruleset    text not null,
  variant    text not null,
  creator_id uuid references players,
  season_id  uuid,
  join_code  text collate "C" unique,
  secret     bytea not null check (length(secret) = 32),
  opens_at   timestamptz not null,
  closes_at  timestamptz not null,
  closed     boolean not null default false
);

create unique index challenges_daily on challenges (opens_at, ruleset) where kind = 'daily';
create index challenges_by_creator on challenges (creator_id, id) where creator_id is not null;
create index challenges_to_close on challenges (closes_at) where not closed;

create table challenge_entries (
  challenge_id uuid not null references challenges,
  player_id    uuid not null references players,
  game_id      uuid,      -- null for someone seated in a league's round who has not begun
  total        integer,   -- null until the game is over
  complete     boolean,
  primary key (challenge_id, player_id)
);

create index challenge_entries_by_player on challenge_entries (player_id, challenge_id);
create index challenge_entries_in_order on challenge_entries (challenge_id, (not complete), (-total), player_id) where total is not null;

alter table games add column challenge_id uuid;
