// Made by `npm run words`.
export const FILES = {
  en: () => import('./modules/en.ts'),
  ja: () => import('./modules/ja.ts'),
};
