-- One row for each player of a ranked game or series. A series is filed under its last game.
create table results (
  seq         bigint generated always as identity,
  game_id     uuid not null references games,
  subject     text not null check (subject in ('games', 'series')),
  player_id   uuid not null references players,
  ruleset     text not null,
  variant     text not null,
  public      boolean not null,
  finished_at timestamptz not null,
  total       integer not null,
  place       smallint not null,
  ending      text not null check (ending in ('complete', 'left', 'cut_short')),
  primary key (game_id, subject, player_id)
);
create index results_by_player on results (player_id, seq);

-- The tables below follow from results.
create table board_entries (
  player_id uuid not null,
  board     text collate "C" not null,
  value     integer not null,
  games     integer not null,
  game_id   uuid,
  public    boolean not null,
  listed    boolean not null,
  primary key (player_id, board)
);
-- The value is negated so that one row comparison walks the order: value down, player up.
create index board_entries_in_order on board_entries (board, (-value), player_id) where listed;

-- How many listed players hold each value: a rank is a sum over these, however many players there are.
create table board_counts (
  board   text collate "C" not null,
  value   integer not null,
  players integer not null,
  primary key (board, value)
) with (fillfactor = 50);
