-- A chat has the id of its series, or else of its game. Its row gives out the numbers, so messages commit in their order.
create table chats (
  id          uuid primary key,
  last_number integer not null
);

create table messages (
  id        uuid primary key,
  chat_id   uuid not null references chats,
  number    integer not null,
  game_id   uuid not null references games,
  player_id uuid not null references players on delete cascade,
  text      text not null,
  phrase    text not null,
  at        timestamptz not null
);
create unique index messages_in_order on messages (chat_id, number);
create index messages_by_player on messages (player_id);

create table chat_readers (
  player_id   uuid not null references players on delete cascade,
  chat_id     uuid not null,
  last_number integer not null default 0,   -- of the last message by another
  read_up_to  integer not null default 0,
  muted       boolean not null default false,
  primary key (player_id, chat_id)
);
create index chat_readers_behind on chat_readers (player_id) where last_number > read_up_to and not muted;
