package manifests

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
)

// lineError is a problem at one line of a manifest.
type lineError struct {
	line  int
	cause string
}

func (e lineError) Error() string { return fmt.Sprintf("line %d: %s", e.line, e.cause) }

func atLine(line int, format string, args ...any) error {
	return lineError{line, fmt.Sprintf(format, args...)}
}

// locate words a problem as compilers do: "path:line: cause", or "path: cause" for a whole file.
func locate(path string, err error) string {
	if e, ok := errors.AsType[lineError](err); ok {
		return fmt.Sprintf("%s:%d: %s", path, e.line, e.cause)
	}
	return fmt.Sprintf("%s: %v", path, err)
}

// Both parsers give the line only as part of their message.
var parserMessage = regexp.MustCompile(`^(?:yaml|hujson): (?:unmarshal errors:\s+)?(?:line (\d+)(?:, column \d+)?: )?(.*)`)

// parserError turns a parser's error into a lineError. YAML's leaves out a line number of 1.
func parserError(err error) lineError {
	parts := parserMessage.FindStringSubmatch(err.Error())
	if parts == nil {
		return lineError{1, err.Error()}
	}
	line, _ := strconv.Atoi(parts[1])
	return lineError{max(line, 1), parts[2]}
}

// syntaxError also quotes the line, which shows up what an editor hides: tabs and odd spaces.
func syntaxError(format string, text []byte, err error) error {
	e := parserError(err)
	lines := bytes.Split(bytes.TrimRight(text, "\r\n"), []byte("\n"))
	line := min(e.line, len(lines))
	return atLine(line, "invalid %s: %s, at or after %.80q", format, e.cause, bytes.TrimRight(lines[line-1], "\r"))
}
