-- revision changes with anything in the league. While it stands, a replica may answer from its copy of a season.
alter table leagues add column revision uuid not null default gen_random_uuid();

alter table league_members
  add column banned           boolean not null default false,
  add column former_player_id uuid,
  add column removed          boolean not null default false,
  add column merged_into      uuid,
  add column passed_player_id uuid;
update league_members m set banned = true from players p where p.id = m.player_id and p.banned;
drop index league_members_by_league;
create index league_members_by_league on league_members (league_id, id);
create index league_members_by_former_player on league_members (former_player_id) where former_player_id is not null;
create index league_members_merged on league_members (merged_into) where merged_into is not null;

-- Each table has a row, so that a game reports its result without reading the others.
create table league_tables (
  season_id    uuid not null,
  round        integer not null,
  position     integer not null,
  label        text not null,
  game_id      uuid,
  challenge_id uuid,
  running      boolean not null,
  voided       boolean not null,
  seats        json not null,
  primary key (season_id, round, position),
  foreign key (season_id, round) references rounds on delete cascade
);
create index league_tables_by_match on league_tables (coalesce(game_id, challenge_id)) where coalesce(game_id, challenge_id) is not null;

-- An imported label could hold U+0000, which text cannot.
insert into league_tables
select season_id, number, position, t->>'label', (t->>'game_id')::uuid, (t->>'challenge_id')::uuid,
  t->>'running' is not null, t->>'voided' is not null, t->'seats'
from rounds, json_array_elements(replace(tables::text, '\u0000', '\ufffd')::json) with ordinality as listed (t, position);

alter table rounds
  drop column tables,
  add column undo json not null default '{}';   -- what withdrawals and merges changed
