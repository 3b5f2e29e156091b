// Gives a page a sample's localStorage and journal, as a release of format 2 left them.
(sample) =>
  new Promise((resolve) => {
    Object.assign(localStorage, sample.localStorage);
    const request = indexedDB.open("milligan-journal");
    request.onupgradeneeded = () => {
      const entries = request.result.createObjectStore("entries", { keyPath: "key" });
      sample.journal.forEach((entry) => entries.put(entry));
    };
    request.onsuccess = () => resolve(request.result.close() ?? true);
  })
