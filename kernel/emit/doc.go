// Package emit holds the passes that are a back end's to choose, and that suit more than one. Each
// back end is a package beneath it, and lists those that it runs.
package emit
