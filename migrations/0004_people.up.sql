create table ties (
  player_id uuid not null references players,
  kind      text not null,
  other_id  uuid not null references players,
  primary key (player_id, kind, other_id),
  check (player_id <> other_id)
);
create index ties_by_other on ties (other_id);

-- The texts by whose beginning a registered player is found.
create table search_terms (
  player_id uuid not null references players,
  term      text collate "C" not null,
  primary key (player_id, term)
);
create index search_terms_in_order on search_terms (term, player_id);
