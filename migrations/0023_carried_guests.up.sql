-- A guest who has signed in to an account. Their things move in several transactions, after which done is set.
create table handovers (
  guest_id  uuid primary key references players,
  player_id uuid not null references players,
  at        timestamptz not null,
  done      boolean not null default false
);
create index handovers_by_player on handovers (player_id);
create index handovers_to_finish on handovers (at) where not done;

-- A handover rewrites a game without changing its version, so a write checks this count too.
alter table games add column handovers integer not null default 0;

alter table game_members add column carried_at timestamptz;   -- when the player took over a guest's seat
alter table results add column carried boolean not null default false;

create index leagues_by_barred on leagues using gin (barred);
