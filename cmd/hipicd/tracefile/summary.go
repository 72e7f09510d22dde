package tracefile

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"hipicd/internal/log"
)

// The bounds on what a summary keeps. Further names share one row.
const (
	maxNames     = 20000
	maxNameBytes = 4096
	otherNames   = "(others)"
)

// Row adds up the slices of one name. Times are in microseconds.
type Row struct {
	Name           string
	Count          int
	Total, Longest float64
}

type table map[string]*Row

func (t table) add(r Record) {
	name := r.Name[:min(len(r.Name), maxNameBytes)]
	if t[name] == nil && len(t) >= maxNames {
		name = otherNames
	}
	row := t[name]
	if row == nil {
		row = &Row{Name: strings.Clone(name)}
		t[row.Name] = row
	}
	row.Count++
	row.Total += r.Duration
	row.Longest = max(row.Longest, r.Duration)
}

func (t table) sorted() (rows []Row) {
	for row := range maps.Values(t) {
		rows = append(rows, *row)
	}
	slices.SortFunc(rows, func(a, b Row) int { return cmp.Or(cmp.Compare(b.Total, a.Total), cmp.Compare(a.Name, b.Name)) })
	return rows
}

// Summary says where the time went. In each list the largest total comes first.
type Summary struct {
	Kernels, OtherWork, Calls []Row
	Unknown                   int // slices of a category that this hipicd does not write
	Damage
}

// Summarise reads a whole trace.
func Summarise(input io.Reader) (Summary, error) {
	kernels, otherWork, calls := table{}, table{}, table{}
	byCategory := map[string]table{"kernel": kernels, "copy": otherWork, "fill": otherWork, "graph": otherWork, "call": calls}
	unknown := 0
	damage, err := Read(input, func(r Record) {
		if r.Phase != "X" {
			return
		}
		if t, known := byCategory[r.Category]; known {
			t.add(r)
		} else {
			unknown++
		}
	})
	return Summary{kernels.sorted(), otherWork.sorted(), calls.sorted(), unknown, damage}, err
}

// Text lays out the first rows of each list for people.
func (s Summary) Text(top int) string {
	var out strings.Builder
	list := func(title string, rows []Row) {
		if len(rows) == 0 {
			return
		}
		fmt.Fprintf(&out, "%s\n%12s %9s %12s %12s  name\n", title, "total ms", "count", "mean us", "longest us")
		for _, r := range rows[:min(top, len(rows))] {
			fmt.Fprintf(&out, "%12.3f %9d %12.1f %12.1f  %s\n", r.Total/1000, r.Count, r.Total/float64(r.Count), r.Longest, log.Text(r.Name))
		}
		if len(rows) > top {
			fmt.Fprintf(&out, "  and %d more\n", len(rows)-top)
		}
		out.WriteString("\n")
	}
	list("Kernels, on the device", s.Kernels)
	list("Copies, fills and graphs, on the device", s.OtherWork)
	list("Calls, on the host", s.Calls)
	if out.Len() == 0 {
		out.WriteString("The trace holds no calls.\n")
	}
	if s.Unknown > 0 {
		fmt.Fprintf(&out, "Slices of an unknown category were left out: %d.\n", s.Unknown)
	}
	if s.Truncated {
		out.WriteString("The trace is truncated.\n")
	}
	if s.Skipped > 0 {
		fmt.Fprintf(&out, "Damaged records were skipped: %d.\n", s.Skipped)
	}
	return strings.TrimRight(out.String(), "\n") + "\n"
}
