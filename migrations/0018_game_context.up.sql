-- A game now shows its league's names and its closing time, so a change to them makes cached games stale.
create constraint trigger renamed after update on leagues initially deferred for each row
  when (old.name <> new.name) execute function note_change_of_surroundings();
create constraint trigger renamed after update on seasons initially deferred for each row
  when (old.name <> new.name) execute function note_change_of_surroundings();
create constraint trigger renamed after update on league_members initially deferred for each row
  when ((old.name, old.player_id, old.merged_into) is distinct from (new.name, new.player_id, new.merged_into))
  execute function note_change_of_surroundings();
create constraint trigger rescheduled after update on rounds initially deferred for each row
  when (old.closes_at is distinct from new.closes_at) execute function note_change_of_surroundings();
create constraint trigger rescheduled after update on challenges initially deferred for each row
  when (old.closes_at <> new.closes_at) execute function note_change_of_surroundings();

-- A change to a round may write a table again at another position, so this looks for its match once the change is whole.
create function note_dropped_table() returns trigger language plpgsql as $$
begin
  update surroundings set changed_by = txid_current() where changed_by <> txid_current()
    and not exists (select from league_tables where coalesce(game_id, challenge_id) = coalesce(old.game_id, old.challenge_id));
  return null;
end $$;
create constraint trigger dropped after update of game_id, challenge_id or delete on league_tables initially deferred for each row
  when (coalesce(old.game_id, old.challenge_id) is not null) execute function note_dropped_table();

-- A partial index gives the planner no statistics, and it would expect a match at one table in 200.
create statistics league_tables_matches on (coalesce(game_id, challenge_id)) from league_tables;

-- Games that ended before this count as seen.
alter table game_members
  add column ended_at timestamptz,
  add column unseen   boolean not null default false;
update game_members m set ended_at = (
  select at from events where game_id = m.game_id and payload->>'type' in ('finished', 'cancelled') order by version desc limit 1)
where not ongoing;
create index game_members_by_end on game_members (player_id, ended_at, game_id) where ended_at is not null;
create index game_members_unseen on game_members (player_id, ended_at, game_id) where unseen;
