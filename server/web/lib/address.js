// Where this page and its server are, worked out from its own address so that a proxy may move them.

/** The server's front page. This file is at assets/VERSION/lib/ under it. */
export const root = new URL("../../../", import.meta.url);

/** The room that the address names. */
export const code = location.pathname.slice(root.pathname.length).split("/")[0];

export const socketUrl = new URL(`ws/${code}`, root).href.replace(/^http/, "ws");
