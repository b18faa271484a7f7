-- How many finished entries have each total: a rank is a sum over these, however many entries there are.
create table challenge_counts (
  challenge_id uuid not null references challenges,
  complete     boolean not null,
  total        integer not null,
  entries      integer not null,
  primary key (challenge_id, complete, total)
);

insert into challenge_counts
select challenge_id, complete, total, count(*) from challenge_entries where total is not null group by challenge_id, complete, total;
