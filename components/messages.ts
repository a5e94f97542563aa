import { messages } from './kit/translate.ts';

/** What the shelf says of the built-in games: the text of each `about.ts`. */
export const t = messages('en', {
  ar: () => import('./messages/ar.po'),
  de: () => import('./messages/de.po'),
  es: () => import('./messages/es.po'),
  fr: () => import('./messages/fr.po'),
  ja: () => import('./messages/ja.po'),
  'pt-BR': () => import('./messages/pt-BR.po'),
});
