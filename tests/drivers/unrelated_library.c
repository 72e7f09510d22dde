// A library that loads, and has none of a driver's symbols.
int unrelated(void) { return 0; }
