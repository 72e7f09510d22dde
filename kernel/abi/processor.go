package abi

// Processor is the AMD GPU that a program is told it runs on, in host code and in device code alike.
const Processor = "gfx10-1-generic"
