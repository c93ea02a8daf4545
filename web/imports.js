// The three functions that src/platform/browser/page.rs calls. Emscripten's linker reads this file.
addToLibrary({
  page_call: (json, jsonLength, bytes, bytesLength) => {
    const part = (start, length) => HEAPU8.subarray(start >>> 0, (start >>> 0) + length);
    Module["page"].call(part(json, jsonLength), part(bytes, bytesLength));
  },
  page_length: (part) => Module["page"].waiting[part].length,
  page_copy: (part, to) => HEAPU8.set(Module["page"].waiting[part], to >>> 0),
});
