// Ways for the browser's two stores to fail, and a look into the second.

/** Runs in the page. Each store can be "blocked", "full" or "dead", and the database also "hanging". */
export function breakStores({ local, database }) {
  const ERRORS = { blocked: "SecurityError", full: "QuotaExceededError", dead: "UnknownError" };
  const refuse = (how) => () => {
    throw new DOMException(how, ERRORS[how]);
  };
  const originals = [];
  const replace = (owner, name, descriptor) => {
    originals.push([owner, name, Object.getOwnPropertyDescriptor(owner, name)]);
    Object.defineProperty(owner, name, { configurable: true, ...descriptor });
  };
  window.mendStores = () => originals.forEach((original) => Object.defineProperty(...original));

  const { setItem } = Storage.prototype;
  // A full store still takes a text that is no longer than the one it replaces.
  function setIfItFits(key, text) {
    return text.length <= (this.getItem(key)?.length ?? -1) ? setItem.call(this, key, text) : refuse(local)();
  }
  if (local === "blocked") replace(window, "localStorage", { get: refuse(local) });
  else if (local)
    replace(Storage.prototype, "setItem", { value: local === "full" ? setIfItFits : refuse(local) });

  if (database === "full") replace(IDBObjectStore.prototype, "put", { value: refuse(database) });
  else if (database) {
    replace(IDBDatabase.prototype, "transaction", { value: refuse("dead") });
    replace(IDBFactory.prototype, "open", {
      value: database === "hanging" ? () => new EventTarget() : refuse(database),
    });
  }
}

/** Every text in one of IndexedDB's stores, by key, once the writes under way have ended. */
export const inDatabase = (page, store = "texts") =>
  page.evaluate(async (name) => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open("rendez-vous"));
    const texts = database.transaction(name).objectStore(name);
    const [keys, values] = await Promise.all([texts.getAllKeys(), texts.getAll()].map(result));
    database.close();
    return Object.fromEntries(keys.map((key, at) => [key, values[at]]));
  }, store);

/** The photos, the voices and the past evenings. */
export const inBulk = (page) => inDatabase(page, "media");

/** Adds `[key, text]` pairs to them. The app must have opened once, to make the database. */
export const putInBulk = (page, entries) =>
  page.evaluate(async (pairs) => {
    const opening = indexedDB.open("rendez-vous");
    await new Promise((done) => (opening.onsuccess = done));
    const transaction = opening.result.transaction("media", "readwrite");
    for (const [key, text] of pairs) transaction.objectStore("media").put(text, key);
    await new Promise((done) => (transaction.oncomplete = done));
    opening.result.close();
  }, entries);
