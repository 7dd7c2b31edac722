import { SentenceForms } from '../../language/sentence-forms.ts';

export const asks = ['how_long', 'last_time', 'how_often', 'whether'] as const;
export type Ask = (typeof asks)[number];

export const forms = new SentenceForms<
  Ask | 'use' | 'another' | 'most' | 'rivals' | 'range' | 'whole_home' | 'production' | 'water' | 'gas'
>('history.yaml');
