// Keeps a game to one tab, since two would each overwrite the other's saves.

/** After a reload, the page before may take this long to let go. */
const HANDOVER_MILLIS = 1000;
/** How long another tab gets to answer, where there are no locks. */
const ANSWER_MILLIS = 250;

/**
 * @param {string} name
 * @returns {Promise<boolean>} Whether this tab now has the game. It keeps it until it closes.
 */
export async function claim(name) {
  try {
    // A tab does not stay in the queue, or it would take the game away during the other's reload.
    return (await lock(name, { ifAvailable: true })) || (await lock(name, { signal: AbortSignal.timeout(HANDOVER_MILLIS) }));
  } catch (error) {
    // Any other error means that there are no locks, as over plain HTTP or where storage is blocked.
    const gaveUp = error instanceof DOMException && ["TimeoutError", "AbortError"].includes(error.name);
    return !gaveUp && askOtherTabs(name);
  }
}

/**
 * @param {string} name
 * @param {LockOptions} options
 * @returns {Promise<boolean>}
 */
function lock(name, options) {
  return new Promise((resolve, reject) => {
    /** @param {Lock | null} granted */
    const hold = (granted) => {
      resolve(granted !== null);
      return granted && new Promise(() => {});
    };
    navigator.locks.request(name, options, hold).catch(reject);
  });
}

/**
 * A tab that is asleep does not answer. The database then refuses the writes of whichever tab is behind.
 * @param {string} name
 * @returns {Promise<boolean>}
 */
function askOtherTabs(name) {
  const channel = new BroadcastChannel(name);
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      channel.onmessage = ({ data }) => data === "anyone?" && channel.postMessage("taken");
      resolve(true);
    }, ANSWER_MILLIS);
    channel.onmessage = ({ data }) => {
      if (data === "taken") {
        clearTimeout(timer);
        channel.close();
        resolve(false);
      }
    };
    channel.postMessage("anyone?");
  });
}
