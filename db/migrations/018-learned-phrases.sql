-- A phrase is a whole sentence that someone confirmed. Its target holds the calls that it stands for, as JSON.
alter table names drop constraint names_kind_check;
alter table names add constraint names_kind_check
  check (kind in ('entity', 'area', 'floor', 'class', 'attribute', 'phrase'));
