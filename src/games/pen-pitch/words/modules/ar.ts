// Made by `npm run words`.
import words from '../ar.json' with { type: 'json' };

export default words;
