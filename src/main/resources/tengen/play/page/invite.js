// @ts-check
/** Inviting a friend. The game itself has a page of its own, which this one gives way to. */
import { get, post } from "./api.js";
import { confirm } from "./dialogs.js";
import { byId, find, html } from "./dom.js";
import { game, onChange } from "./game.js";
import { report } from "./toast.js";
import { word } from "./words.js";

const ROOM = "friend/";

const address = find("address", HTMLSelectElement);

/** Whether an invitation stands, whether its game is being played, and where a new one can be. */
let standing = { open: false, playing: false, addresses: [""] };
let inviting = false;

/** @type {() => Promise<void>} */
async function look() {
  standing = await get("invitation");
  if (standing.playing) {
    location.replace(ROOM);
  }
  drawInvite();
}

/** @type {() => void} */
export function drawInvite() {
  byId("invite").children[0].textContent = word(standing.open ? "guest.back" : "guest.invite");
  const chosen = address.value;
  address.replaceChildren(
    ...standing.addresses.map((value) =>
      html(
        "option",
        value === chosen ? { value, selected: "" } : { value },
        value.startsWith("127.") ? word("guest.loopback", value) : value,
      ),
    ),
  );
}

/** @type {(choices: import("./types.js").Choices) => Promise<void>} */
export async function invite(choices) {
  const agreed =
    !inviting &&
    (!game.inProgress || (await confirm(word("page.askRestart"), word("guest.invite")))) &&
    (!standing.open || (await confirm(word("guest.askReplace"), word("guest.invite"))));
  if (agreed) {
    inviting = true;
    await post("invitation", { choices, address: address.value }).finally(() => {
      inviting = false;
    });
    location.replace(ROOM);
  }
}

/** @type {(openForm: () => void) => Promise<void>} */
export function listenToInvite(openForm) {
  byId("invite").addEventListener("click", () =>
    standing.open ? location.assign(ROOM) : openForm(),
  );
  // A game with a friend begins by clearing this table, perhaps from another window.
  onChange((before) => before && before.place.root !== game.place.root && look().catch(report));
  return look();
}
