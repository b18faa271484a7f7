create table leagues (
  id         uuid primary key,
  name       text not null,
  public     boolean not null,
  ruleset    text not null,
  variant    text not null,
  join_code  text collate "C" not null,
  organisers uuid[] not null
);
create unique index leagues_by_join_code on leagues (join_code) where join_code is not null;
create index leagues_by_organiser on leagues using gin (organisers);

create table league_members (
  id         uuid primary key,
  league_id  uuid not null references leagues,
  name       text not null,
  aliases    json not null,
  player_id  uuid references players,
  claim_code text collate "C" not null unique,
  withdrawn  boolean not null
);
create index league_members_by_league on league_members (league_id);
create unique index league_members_by_player on league_members (player_id, league_id) where player_id is not null;

create table seasons (
  id           uuid primary key,
  league_id    uuid not null references leagues,
  name         text not null,
  ruleset      text not null,
  variant      text not null,
  series       boolean not null,
  method       text not null,
  place_points double precision[],
  best_rounds  integer not null,
  tie_breaks   text[],
  no_shows     text not null,
  plan         json not null
);
create index seasons_by_league on seasons (league_id);

-- A season is always read whole and changed under its league's lock, so a round's seating is one document.
create table rounds (
  season_id uuid not null references seasons,
  number    integer not null,
  draw_id   uuid,
  date      date,
  closes_at timestamptz,
  closed    boolean not null,
  held      boolean not null,
  byes      uuid[],
  tables    json not null,
  primary key (season_id, number)
);
create index rounds_to_close on rounds (closes_at) where closes_at is not null and not closed;

create table corrections (
  season_id   uuid not null references seasons,
  seq         bigint generated always as identity,
  at          timestamptz not null,
  player_id   uuid not null references players,
  action      text not null,
  reason      text not null,
  round       integer not null,
  table_label text not null,
  member_id   uuid not null,
  name        text not null,
  old_result  json not null,
  new_result  json not null,
  primary key (season_id, seq)
);
