-- One row for each player of a ranked game or series. A series is filed under its last game.
create table results (
  seq         bigint generated always as identity,
  game_id     uuid not null references games,
  subject     text not null check (subject in ('game', 'series')),
  player_id   uuid not null references players,
  series_id   uuid,
  ruleset     text not null,
  variant     text not null,
  public      boolean not null,
  finished_at timestamptz not null,
  total       integer not null,
  place       smallint not null,
  ending      text not null check (ending in ('complete', 'left', 'cut_short')),
  players     smallint not null,
  contested   boolean not null,
  voided      boolean not null,
  revision    smallint not null,
  boxes       smallint[],
  bonuses     smallint not null,
  five_alikes smallint not null,
  -- These follow from the results before them, in the order of seq.
  mu            double precision,
  sigma         double precision,
  personal_best boolean not null,
  previous_best integer not null,
  primary key (game_id, subject, player_id)
);
create index results_by_player on results (player_id, finished_at, seq);
create index results_by_series on results (series_id) where series_id is not null;
create index results_rated on results (player_id, ruleset, variant, seq) where mu is not null;

-- The tables below follow from results.
create table board_entries (
  player_id uuid not null,
  board     text collate "C" not null,
  value     integer not null,
  games     integer not null,
  sum       bigint not null,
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
