// A server that hosts a tournament adds this to the game's page, for those who typed only its address.

import { settings } from "../store/settings.js";
import { byId, html } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { loadWords, say, useLanguage } from "../ui/words.js";

// The game reads the settings before this runs, but may not have its words yet.
await useLanguage(settings.language);
await loadWords(["tournament"]);
notify("tournament", `${say("tournament-invitation")} `);
const link = html("a", { href: "join" }, html("strong", {}, say("tournament-join-title")));
link.style.color = "inherit";
byId("notices").querySelector(".notice:last-child p")?.append(link);
