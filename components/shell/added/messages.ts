import { messages } from '../../kit/translate.ts';

export const t = messages('en', {});
