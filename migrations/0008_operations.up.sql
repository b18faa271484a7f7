alter table players
  add column admin  boolean not null default false,
  add column banned boolean not null default false;
create index players_guests on players (id) where username is null and not deleted;

-- Whether the game counts towards the player's limit of unfinished ones.
alter table game_members add column counted boolean not null default false;

create index corrections_by_player on corrections (player_id);
create index corrections_by_member on corrections (member_id);

-- Codes that an admin hands out: to reset a player's password or, without a player, to sign up.
create table passes (
  hash       bytea primary key,
  player_id  uuid unique references players,
  uses_left  integer not null,
  expires_at timestamptz not null
);

-- Recent guesses at passwords, by a hash of who guessed at whose.
create table guesses (
  key        bytea primary key,
  count      integer not null,
  expires_at timestamptz not null
);

create table audit_log (
  seq        bigint generated always as identity primary key,
  at         timestamptz not null,
  admin_id   uuid,   -- null for the command line
  action     text not null,
  subject_id uuid,
  detail     text not null,
  reason     text not null
);
