-- A player's records as of one of their results, so that a read adds only the later ones. Any row can be deleted.
create table record_checkpoints (
  player_id uuid primary key references players,
  last_seq  bigint not null,
  records   json not null
);
create index results_in_order on results (player_id, seq);
