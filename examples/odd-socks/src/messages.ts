import { messages } from 'parlour-kit/kit/translate';

export const t = messages('en', {});
