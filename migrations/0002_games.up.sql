create table series (
  id         uuid primary key,
  created_at timestamptz not null
);

-- state is the fold of the game's events; the other columns repeat what queries need of it.
-- A move changes no indexed column and finds room in its page, so it rewrites no index entry.
create table games (
  id          uuid primary key,
  version     integer not null,
  status      text not null check (status in ('waiting', 'active', 'finished', 'cancelled')),
  mover_id    uuid,
  player_ids  uuid[] not null,
  series_id   uuid references series,
  series_game smallint,
  join_code   text collate "C",
  secret      bytea not null check (length(secret) = 32),
  ruleset     text not null,
  variant     text not null,
  state       bytea not null
) with (fillfactor = 70);
create unique index games_by_series on games (series_id, series_game) where series_id is not null;
create unique index games_by_join_code on games (join_code) where join_code is not null;

-- No foreign key: events are only written in the statement that writes their game.
create table events (
  game_id     uuid not null,
  at          timestamptz not null,
  version     integer not null,
  request_key uuid,
  fingerprint bigint,
  payload     json not null,
  primary key (game_id, version)
);
create unique index events_by_request on events (game_id, request_key) where request_key is not null;

create table game_members (
  game_id   uuid not null references games,
  player_id uuid not null references players,
  ongoing   boolean not null,
  invited   boolean not null,
  primary key (game_id, player_id)
);
create index game_members_by_player on game_members (player_id, game_id);
create index game_members_ongoing on game_members (player_id, game_id) where ongoing;
