import { LOST_PATH } from '../../net/wire.ts';

export const NOT_FOUND_PAGE = '404.html';

/**
 * Has a static host that shows that page hand a mangled join link to the app. The page cannot know
 * which folder the app is in. It tries the one before an escaped `#`, or else the one above, and is
 * shown again from there if that was wrong.
 */
export const FIND_THE_APP = `
var path = location.pathname;
var cut = path.search(/\\/*%(25)*23/);
if (cut < 0) cut = path.search(/\\/+[^/]+\\/*$/);
var query = new URLSearchParams(location.search);
if (!query.has('${LOST_PATH}')) query.set('${LOST_PATH}', path);
if (cut >= 0) location.replace(location.origin + path.slice(0, cut) + '/?' + query + location.hash);
`;
