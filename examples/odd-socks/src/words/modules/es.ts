// Made by `npm run words`.
import words from '../es.json' with { type: 'json' };

export default words;
