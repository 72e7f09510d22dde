/* Moves Go's constructor out of .init_array, so that golang.c can run it later.
   GNU ld and lld understand INSERT; gold does not. */
SECTIONS {
  .hipicd_go_constructors : {
    HIDDEN(hipicd_go_constructors = .);
    KEEP(*:go.o(.init_array))
    HIDDEN(hipicd_go_constructors_end = .);
  }
}
INSERT BEFORE .init_array;
