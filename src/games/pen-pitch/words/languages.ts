// Made by `npm run words`.
export const LANGUAGES = ['en', 'ar', 'de', 'es', 'fr', 'ja', 'pt-BR'];
