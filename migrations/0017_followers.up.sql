drop index ties_by_other;
create index ties_by_other on ties (other_id, kind, player_id);
