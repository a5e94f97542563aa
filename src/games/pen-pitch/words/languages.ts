// Made by `npm run words`.
export const LANGUAGES = ['en', 'ar', 'de', 'es', 'ja', 'pt-BR'];
