-- One row: the last transaction that changed what a game shows besides its own state.
-- While that stands, a replica may decide a move from its memory of the game.
create table surroundings (
  only_row   boolean primary key default true check (only_row),
  changed_by bigint not null
);
insert into surroundings (changed_by) values (0);

create function note_change_of_surroundings() returns trigger language plpgsql as $$
begin
  update surroundings set changed_by = txid_current() where changed_by <> txid_current();
  return null;
end $$;

-- Deferred, so that the shared row is the last lock that a transaction takes.
create constraint trigger renamed after update on players initially deferred for each row
  when ((old.name, old.username, old.deleted) is distinct from (new.name, new.username, new.deleted))
  execute function note_change_of_surroundings();
create constraint trigger paused after insert or update or delete on vacations initially deferred for each row
  execute function note_change_of_surroundings();
create constraint trigger paused after insert or update or delete on outages initially deferred for each row
  execute function note_change_of_surroundings();
