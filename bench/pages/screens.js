/** One build serves the TV and a phone, as the app's does. A phone's address has the room's code. */
void (location.hash ? import('./phone.js') : import('./tv.js'));
