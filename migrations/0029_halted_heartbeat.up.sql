-- Set by a replica whose writes are refused, as on a full disk, so that the others stop beating too.
alter table heartbeat add column halted boolean not null default false;
