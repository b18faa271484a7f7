-- Earlier results keep their place in the averages.
alter table results add column with_guest boolean not null default false;
