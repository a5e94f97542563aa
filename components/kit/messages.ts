import { messages } from './translate.ts';

export const t = messages('en', {});
