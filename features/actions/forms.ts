import { SentenceForms } from '../../language/sentence-forms.ts';

export const forms = new SentenceForms<'undo' | 'undo_part' | 'record' | 'did_you'>('actions.yaml');
