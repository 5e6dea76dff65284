/** All that a page drawn by the server needs: the cabin. */

import "./styles/index.css";

const rest = () => document.documentElement.toggleAttribute("data-hidden", document.hidden);
document.addEventListener("visibilitychange", rest);
rest();
