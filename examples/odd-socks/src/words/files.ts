// Made by `npm run words`.
export const FILES = {
  en: () => import('./modules/en.ts'),
  ar: () => import('./modules/ar.ts'),
  de: () => import('./modules/de.ts'),
  es: () => import('./modules/es.ts'),
  fr: () => import('./modules/fr.ts'),
  ja: () => import('./modules/ja.ts'),
  'pt-BR': () => import('./modules/pt-BR.ts'),
};
