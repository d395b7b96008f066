// Links to a run: the one in the address bar, and the one that a player hands to a friend.

/** @import { Hero } from "../protocol.js" */

import { find } from "./dom.js";

/**
 * @param {Record<string, string | null>} query
 * @returns {URL} This page with that query.
 */
function link(query) {
  const url = new URL(location.pathname, location.origin);
  Object.entries(query).forEach(([key, value]) => value !== null && url.searchParams.set(key, value));
  return url;
}

/**
 * @param {Hero} hero
 * @returns {Record<string, string | null>}
 */
function choicesOf(hero) {
  return { campaign: hero.campaign, race: hero.race, class: hero.class, seed: hero.seed };
}

/**
 * While a run is in play the address names it, so that a reload goes straight back to it.
 * @param {Hero | null} before
 * @param {Hero | null} now
 */
export function keepInAddress(before, now) {
  const [was, is] = [before, now].map((hero) => (hero?.ended ? null : hero));
  if (was?.name !== is?.name) {
    history.replaceState(null, "", link(is ? { ...choicesOf(is), name: is.name } : {}));
  }
}

/** @param {Hero | null} hero */
export function openShare(hero) {
  const field = find("share-link", HTMLInputElement);
  const status = find("share-status", HTMLElement);
  find("share-about", HTMLElement).textContent = hero
    ? `This link starts a run in the same dungeon, seed ${hero.seed}, with the same kind of hero.`
    : "This link starts the run of the day, which has the same seed and hero for everyone.";
  field.value = hero ? link(choicesOf(hero)).href : `${link({}).href}?daily`;
  status.textContent = "";
  find("copy", HTMLElement).onclick = async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      status.textContent = "The link is copied.";
    } catch {
      status.textContent = "This browser does not let the page copy. The link is selected, for you to copy.";
    }
  };
  find("share", HTMLDialogElement).showModal();
}
