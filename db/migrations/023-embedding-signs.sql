-- A short vector lies in its row, so a shortlist that is made from the table reads every vector too.
create index embeddings_signs on embeddings (shelf, space) include (signs, passage_id);
drop index embeddings_by_shelf;
