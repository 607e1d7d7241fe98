// The browser's database: one table of entries, whose meaning `crates/browser` knows.

/** A change to the entries raises this, and adds an upgrade and a fixture. */
const VERSION = 1;

/** @type {IDBDatabase | undefined} */
let connection;

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  const request = indexedDB.open("hedgerow", VERSION);
  request.onupgradeneeded = () =>
    request.result.createObjectStore("entries", { keyPath: "key" }).createIndex("sequence", "sequence");
  const opened = await resultOf(request);
  // A newer Hedgerow in another tab waits for this.
  opened.onversionchange = opened.onclose = disconnect;
  return opened;
}

function disconnect() {
  connection?.close();
  connection = undefined;
}

/**
 * In one transaction, reads the entries after `sequence` and writes those that `merge` answers with.
 * @param {number} sequence
 * @param {(newer: string) => string} merge from JSON to JSON
 */
export async function exchange(sequence, merge) {
  try {
    connection ??= await open();
    const transaction = connection.transaction("entries", "readwrite");
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
    });
    const entries = transaction.objectStore("entries");
    const write = async () => {
      const newer = await resultOf(entries.index("sequence").getAll(IDBKeyRange.lowerBound(sequence, true)));
      const changed = JSON.parse(merge(JSON.stringify(newer)));
      for (const entry of changed) entries.put(entry);
      return changed.length > 0;
    };
    const [hasWritten] = await Promise.all([write(), ended]);
    return hasWritten;
  } catch (error) {
    // A phone drops the connections of a tab in the background. The next exchange makes a new one.
    disconnect();
    throw error;
  }
}
