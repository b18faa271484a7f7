-- A league's match, and who may see its games. id is that of its series, or else of its game.
create table fixtures (
  id        uuid primary key,
  game_id   uuid not null references games,   -- the first
  league_id uuid not null references leagues,
  season_id uuid not null references seasons,
  round     integer,                          -- null once the round is deleted
  audience  text not null check (audience in ('everyone', 'members', 'organisers')),
  pending   boolean not null                  -- whether the boards have yet to follow a change of audience
);
create index fixtures_by_round on fixtures (league_id, season_id, round);
create index fixtures_pending on fixtures (league_id, id) where pending;

create constraint trigger shown after update on fixtures initially deferred for each row
  when (old.audience <> new.audience) execute function note_change_of_surroundings();

alter table games add column season_id uuid;
alter table results add column held boolean not null default false;

-- A game whose table is gone is known only by its first event, which is read for the games of the leagues' people.
with incomplete as (
  select distinct season_id, round from league_tables, json_array_elements(seats) seat
  where not voided and seat->>'status' is null and seat->>'score' is null
    and (seat->'games'->>0 is null or seat->'games'->>1 is null or seat->'games'->>2 is null)
), people as (
  select player_id from league_members union select unnest(organisers) from leagues
), candidates as (
  select game_id from game_members join people using (player_id) union select game_id from league_tables
)
insert into fixtures
select coalesce(g.series_id, g.id), g.id, l.id, s.id, t.round,
  case when r.held and i.round is not null then 'organisers' when l.public then 'everyone' else 'members' end, false
from candidates c
  join games g on g.id = c.game_id and coalesce(g.series_game, 1) = 1 and g.challenge_id is null
  join events e on e.game_id = g.id and e.version = 1
  join seasons s on s.id = (e.payload->'setup'->>'season_id')::uuid
  join leagues l on l.id = s.league_id
  left join league_tables t on coalesce(t.game_id, t.challenge_id) = g.id
  left join rounds r on (r.season_id, r.number) = (t.season_id, t.round)
  left join incomplete i on (i.season_id, i.round) = (t.season_id, t.round);

update games g set season_id = f.season_id from fixtures f where f.id = g.id;
update games g set season_id = f.season_id from fixtures f where f.id = g.series_id;
update games g set season_id = c.season_id from challenges c join challenge_entries e on e.challenge_id = c.id
where c.season_id is not null and g.id = e.game_id;

update fixtures f set pending = true
where exists (
  select from results r where (r.game_id = f.id or r.series_id = f.id) and (f.audience = 'organisers' or r.public <> (f.audience = 'everyone')));
