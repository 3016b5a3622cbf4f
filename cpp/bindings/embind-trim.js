// Replaces parts of embind's JavaScript library that Ogive never reaches, so that the linker can drop them.
addToLibrary({
  // Names a type in embind's own errors. Without run-time type information the name is an address, and formatting that
  // in wasm brings in all of printf.
  $getTypeName: (type) => `${type}`,
  $getTypeName__deps: [],
  _embind_register_bigint: () => {},
  _embind_register_bigint__deps: [],
  _embind_register_std_wstring: () => {},
  _embind_register_std_wstring__deps: [],
});
