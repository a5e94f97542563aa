import { messages } from 'parlour-kit/kit/translate';

export const t = messages('en', {
  ar: () => import('./messages/ar.po'),
  de: () => import('./messages/de.po'),
  es: () => import('./messages/es.po'),
  fr: () => import('./messages/fr.po'),
  ja: () => import('./messages/ja.po'),
  'pt-BR': () => import('./messages/pt-BR.po'),
});
