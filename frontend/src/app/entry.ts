/** What the server's pages for signing in and for an account's ways in add to the cabin. */

import "./entry.css";
import "./ways-in.css";
import "./passkeys";
