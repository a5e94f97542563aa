// Made by `npm run words`.
export const FILES = {
  en: () => import('./modules/en.ts'),
};
