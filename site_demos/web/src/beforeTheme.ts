/** What must run before the theme's script, and before the page is drawn. */
import "./shell/anchors";
import "./shell/lazySearch";

// Until the widgets have read a link, no figure may pass for the linked one.
const linked = /[?&][\w-]+(\.\w+|_step)=/.test(location.search);
document.documentElement.toggleAttribute("data-linked", linked);
