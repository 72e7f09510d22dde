// This is not valid C++.
int half(void) {
  int class = 21;
  return class;
}
