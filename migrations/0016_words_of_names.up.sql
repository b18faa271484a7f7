-- A hyphen and the like now part words, and ligatures are two letters, as in names.SearchTerms.
with old as (
  delete from search_terms
  returning player_id, coalesce(nullif(trim(regexp_replace(
    replace(replace(term, 'œ', 'oe'), 'æ', 'ae'), '[-‐–_.''’ ]+', ' ', 'g')), ''), term) as words
)
insert into search_terms (player_id, term)
select distinct player_id, substr(words, i) from old, generate_series(1, length(words)) i
where i = 1 or substr(words, i - 1, 1) = ' ';
