alter table leagues add column barred uuid[];   -- players whose members an organiser has deleted

alter table seasons
  add column bye_points            double precision not null default 0,
  add column rank_by               text not null default 'total',
  add column min_rounds            integer not null default 0,
  add column zero_only_when_forced boolean not null default false,
  add column series_starter        text not null default 'running_total',
  add column self_reporting        text not null default 'off',
  add column secret                uuid not null default gen_random_uuid(),
  add column calendar_key          uuid not null default gen_random_uuid(),
  add column playoff               json,
  add column finished_at           timestamptz,
  add column champions             uuid[],
  add column adjustments           json not null default '[]';

alter table rounds
  add column stage      integer not null default 0,   -- its place in the playoff
  add column start_time text not null default '',
  add column time_zone  text not null default '',
  add column venue      text not null default '',
  add column replies    json not null default '[]';

alter table league_tables add column report json;

-- A report by a sheet's code has no player, and the end of a season has no member.
alter table corrections
  alter column player_id drop not null,
  alter column member_id drop not null,
  add column points double precision;

alter table challenges add column zero_only_when_forced boolean not null default false;

-- A fixture outlives its league and its season, since it says who may see the game.
alter table fixtures
  drop constraint fixtures_league_id_fkey,
  drop constraint fixtures_season_id_fkey;
