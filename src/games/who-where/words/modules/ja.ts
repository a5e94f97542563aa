// Made by `npm run words`.
import words from '../ja.json' with { type: 'json' };

export default words;
