// Made by `npm run words`.
export const LANGUAGES = ['en', 'ar', 'ja'];
