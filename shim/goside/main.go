// Command goside is the Go half of the libraries. It only gathers the packages that export functions to C.
package main

import "C"

import (
	_ "hipicd/drivers/core/exports"
	_ "hipicd/icd"
	_ "hipicd/layers"
	_ "hipicd/shim/rtc"
)

func main() {}
