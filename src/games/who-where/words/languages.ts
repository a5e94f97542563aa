// Made by `npm run words`.
export const LANGUAGES = ['en', 'ar', 'es', 'ja', 'pt-BR'];
