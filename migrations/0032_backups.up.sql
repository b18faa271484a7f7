-- One row: how the scheduled backups have gone.
create table backups (
  only_row  boolean primary key default true check (only_row),
  -- In each file's name, so that pruning never removes another database's backups from a shared folder.
  mark      text not null default left(gen_random_uuid()::text, 6),
  good_at   timestamptz,
  path      text not null default '',
  bytes     bigint not null default 0,
  failed_at timestamptz,   -- cleared by a good one
  failure   text not null default ''
);
insert into backups default values;
