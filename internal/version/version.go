// Package version names this release of hipicd.
package version

// Number is the release number.
const Number = "0.1.0"
